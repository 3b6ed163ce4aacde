export { type Problem, SpecError } from "./api/problem.js";
