export declare function isOnOwnNetwork(hostname: string): Promise<boolean>;
