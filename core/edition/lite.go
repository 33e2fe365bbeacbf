//go:build lite

package edition

// Full says that the program reads and writes files, and runs the Lab's experiments.
const Full = false
