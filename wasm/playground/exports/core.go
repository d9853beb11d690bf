//go:build core

package exports

// ListFullModuleExports returns nothing in the core module, so the linker drops the code that only those exports use.
func ListFullModuleExports() []Export { return nil }
