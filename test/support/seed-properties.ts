import fc from "fast-check";

fc.configureGlobal({ seed: 20_260_101, numRuns: 50 });
