// A service worker's globals, which TypeScript knows only as members of its scope.
declare const COURSE: URL; // The build writes it above the script.
declare const clients: Clients;
declare function skipWaiting(): Promise<void>;
declare function addEventListener<Name extends keyof ServiceWorkerGlobalScopeEventMap>(
  name: Name,
  listener: (event: ServiceWorkerGlobalScopeEventMap[Name]) => unknown,
): void;
declare const FILES: string[];
