import { simulated } from "./simulated-model.mjs";

export default simulated(0.6, 0.00002);
