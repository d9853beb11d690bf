package app_test

import (
	"reflect"
	"testing"

	"chokepoint/algo/app"
)

// fillValue sets every field under value to a distinct non-zero value.
func fillValue(value reflect.Value, counter *int) {
	*counter++
	switch kind := value.Kind(); kind {
	case reflect.Struct:
		for i := range value.NumField() {
			fillValue(value.Field(i), counter)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fillValue(value.Index(0), counter)
		fillValue(value.Index(1), counter)
	case reflect.Bool:
		value.SetBool(true)
	default: // a string gets one rune
		value.Set(reflect.ValueOf(0x4e00 + *counter).Convert(value.Type()))
	}
}

func TestLinkHoldsEveryField(t *testing.T) {
	var expected app.LinkContent
	fillValue(reflect.ValueOf(&expected).Elem(), new(int))
	expected.Mode = "roads"
	link, err := app.EncodeLink("", expected, []byte("1 0 0"))
	if err != nil {
		t.Fatal(err)
	}
	if actual, input, err := app.DecodeLink(link); err != nil || string(input) != "1 0 0" || !reflect.DeepEqual(actual, expected) {
		t.Errorf("decoded %+v, %q, %v; expected %+v", actual, input, err, expected)
	}
}

func TestLinkOmitsDirectories(t *testing.T) {
	encodeFileName := func(path string) string {
		link, _ := app.EncodeLink("", app.LinkContent{Options: app.InputOptions{FileName: path}}, nil)
		return link
	}
	for _, path := range []string{"/home/ann/flow.dot", `C:\Users\ann\flow.dot`, "../flow.dot"} {
		if encodeFileName(path) != encodeFileName("flow.dot") {
			t.Errorf("the link holds more of %s than its name", path)
		}
	}
}
