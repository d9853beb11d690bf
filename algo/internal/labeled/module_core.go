//go:build core

package labeled

// IsCoreModule is true in the page's first module. Code that depends on its being false is left out of that module, so
// an input that needs such code must get diagnostic.CodeFullModuleRequired.
const IsCoreModule = true
