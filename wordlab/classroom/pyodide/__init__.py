"""The Python that runs in WebAssembly. The site and the sandbox are both built on it."""
