import { type Variables } from "../../model/template.ts";
export declare function contentTypeIn(headers?: Readonly<Record<string, string>>): string;
export declare function bodyProblem(template: unknown, type: string, method?: string): string | undefined;
/** A text is sent as it is under any type but JSON, with the values in it escaped for that type. */
export declare function filledBody(template: unknown, variables: Variables, type: string): Promise<Encoded> | Encoded;
interface Encoded {
    body: string | Buffer<ArrayBuffer>;
    /** With the boundary, for a form in several parts. */
    type: string;
}
export declare function encodedBody(value: unknown, type: string): Promise<Encoded> | Encoded;
export {};
