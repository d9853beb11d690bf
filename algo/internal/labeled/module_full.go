//go:build !core

package labeled

// IsCoreModule is true only in the page's first module.
const IsCoreModule = false
