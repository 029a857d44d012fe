// Prints the result of each check in the GraphQL-over-HTTP audit.
import { auditServer } from "graphql-http";

const results = await auditServer({ url: `${process.env.SERVER}/graphql` });
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))));
