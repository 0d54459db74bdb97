import { nonEmpty, settings } from "../../common/schema.ts";
import { targetKind } from "../definition.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";
import { readRecording } from "../recording.ts";

export const replayTarget = targetKind(
  settings({ replay: nonEmpty, price: priceSchema }),
  ({ replay, price }, files) => {
    const path = files.locate(replay);
    return {
      identity: { replay: true },
      price,
      priceList: ANY_PRICE_LIST,
      readRecording: () => readRecording(path),
      open: async () => readRecording(path).play(),
    };
  },
);
