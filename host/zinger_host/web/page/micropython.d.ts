// The part of the runtime's module that the page uses.

export interface MicroPython {
  _module: { HEAPU8: Uint8Array };
  FS: {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: Uint8Array): void;
    unlink(path: string): void;
  };
  pyimport(name: string): any;
}

export function loadMicroPython(options: { url: string; romfs: Uint8Array }): Promise<MicroPython>;
