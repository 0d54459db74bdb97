import { simulated } from "./simulated-model.mjs";

export default simulated(0.1, 0.0001);
