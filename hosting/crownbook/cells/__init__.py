"""What a cell shows, and how it gets there. This runs in kernels, in the build and in browsers."""
