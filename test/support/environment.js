import vm from "node:vm";
import { TestEnvironment } from "jest-environment-node";
import { runWarm } from "./warm-processes.js";

/**
 * Jest's Node environment, with an ordinary global object. Jest's own is a proxy, through which every use of `Math` or
 * `Object` is a slow call that V8 cannot optimise. Jest has no setting for this, so its one call to `vm` is redirected.
 */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(config, context);
    } finally {
      vm.createContext = createContext;
    }
    // Test files share no modules, so this is how they share the processes.
    this.global.runWarm = runWarm;
  }
}
