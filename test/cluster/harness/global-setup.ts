export { install as default } from "./install.js";
