export interface ModuleName {
    path: string;
    /** Empty for a default export. */
    name: string;
    isPython: boolean;
}
export declare function parseModuleName(module: string): ModuleName;
/** The `__init__.py` of each package that a Python file lies in, and the folder that holds the outermost one. */
export declare function pythonPackagesOf(path: string): {
    inits: string[];
    root: string;
};
