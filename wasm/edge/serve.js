// `make edge`: node serve.js PORT

import { startEdge } from "./workerd.js";

try {
  const { url } = await startEdge({ port: Number(process.argv[2]) });
  console.log(`The site is at ${url}/ and the API at ${url}/api/problems. Ctrl+C stops them.`);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nIf the port is in use, try: make edge PORT=8081`);
  process.exitCode = 1;
}
