import { bundle } from "../../scripts/bundler.js";

/** Tests run the bundled command, as users do, so it is built first. */
export default bundle;
