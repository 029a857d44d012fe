// Does what `tsc` does, and also refuses `any`. Strict mode lets it in where it is written out,
// and where a library returns it, as `JSON.parse` does.
import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const faults = [...errors, ...ts.getPreEmitDiagnostics(program)];

function isAny(node) {
  if (node.kind === ts.SyntaxKind.AnyKeyword) return true;
  const binds = ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
  const named = binds && ts.isIdentifier(node.name);
  if (!(named || ts.isCallExpression(node) || ts.isPropertyAccessExpression(node))) return false;
  return Boolean(checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any);
}

function refuseAny(node) {
  if (isAny(node)) {
    faults.push({
      file: node.getSourceFile(),
      start: node.getStart(),
      category: ts.DiagnosticCategory.Error,
      code: 0,
      messageText: `This is any: ${node.getText()}`,
    });
  }
  ts.forEachChild(node, refuseAny);
}

for (const name of fileNames) refuseAny(program.getSourceFile(name));

if (faults.length) {
  console.error(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
  process.exitCode = 1;
} else {
  program.emit();
}
