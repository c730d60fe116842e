// Serves dist/ from a sub-folder, on the port given.
import { startHost } from "./host.js";

await startHost({ port: Number(process.argv[2]) });
