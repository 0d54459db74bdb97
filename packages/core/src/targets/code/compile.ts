/** Compiles one of the user's files with TypeScript itself, so that JSX, decorators and fields mean what they do in their build. */
import ts from "@typescript/typescript6";
import type { TsConfigJson } from "get-tsconfig";
import { shown } from "../../common/files.ts";

/** Imports and exports stay as they are, for the loader. Types are not checked. */
export function compile(source: string, fileName: string, own: TsConfigJson.CompilerOptions = {}): string {
  const isClassicJsx = own.jsx === "react" || own.jsxFactory !== undefined;
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      module: "preserve",
      // Any later target would leave decorators in, which Node cannot run.
      target: "es2024",
      // `preserve` leaves JSX to a bundler, and today's bundlers use the automatic runtime.
      jsx: isClassicJsx ? "react" : "react-jsx",
      jsxFactory: own.jsxFactory,
      jsxFragmentFactory: own.jsxFragmentFactory,
      jsxImportSource: isClassicJsx ? undefined : own.jsxImportSource,
      experimentalDecorators: own.experimentalDecorators,
      emitDecoratorMetadata: own.emitDecoratorMetadata,
      useDefineForClassFields:
        own.useDefineForClassFields ?? !/^es([356]|201\d|202[01])$/i.test(own.target ?? ""),
      verbatimModuleSyntax: own.verbatimModuleSyntax,
    },
    ".",
  );
  const { outputText, diagnostics = [] } = ts.transpileModule(source, {
    fileName,
    compilerOptions: options,
    reportDiagnostics: true,
  });
  const { file, start = 0, messageText } = diagnostics.find((problem) => problem.file) ?? {};
  if (!file) return outputText;
  const line = file.getLineAndCharacterOfPosition(start).line + 1;
  throw new Error(`${shown(fileName)}:${line}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
}
