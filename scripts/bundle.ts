import { bundle } from "./bundler.js";

await bundle();
