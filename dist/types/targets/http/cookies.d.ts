/** The cookies that a service sets during one conversation. All its turns go to one address, so their paths do not matter. */
export declare class Cookies {
    #private;
    keep(setCookies: readonly string[]): this;
    /** The request's headers, with these cookies laid over any that the suite sets. */
    addedTo(headers: Record<string, string>): Record<string, string>;
}
