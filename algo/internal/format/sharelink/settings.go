package sharelink

import (
	"encoding/binary"
	"reflect"
	"strconv"

	"chokepoint/algo/diagnostic"
)

const (
	trueText = "1"
	// maxItemCount bounds a decoded list, whose elements take more memory than their encoding.
	maxItemCount = 1 << 20
)

// Marshal encodes a struct as a list of items that alternate between a field's js tag and its value. Zero and empty
// fields are omitted, so a new field needs no new version as long as its zero value means what its absence did.
// A slice is a list of its elements, a number is decimal text, and true is "1". Marshal panics on a map or a pointer.
func Marshal(settings any) []byte { return encodeValue(reflect.ValueOf(settings)) }

// Unmarshal decodes a result of Marshal into the struct that settings points to. An unknown field is an error,
// since ignoring it could change the answers.
func Unmarshal(data []byte, settings any) error {
	return decodeValue(data, reflect.ValueOf(settings).Elem())
}

func appendItem(list, item []byte) []byte {
	return append(binary.AppendUvarint(list, uint64(len(item))), item...)
}

func appendField(list []byte, name string, value []byte) []byte {
	if len(value) == 0 {
		return list
	}
	return appendItem(appendItem(list, []byte(name)), value)
}

func splitItems(list []byte) (items [][]byte, err error) {
	for len(list) > 0 {
		length, width := binary.Uvarint(list)
		if width <= 0 || length > uint64(len(list)-width) || len(items) == maxItemCount {
			return nil, ErrCorrupt
		}
		end := width + int(length)
		items, list = append(items, list[width:end]), list[end:]
	}
	return items, nil
}

// encodeValue and decodeValue recurse over the nesting of the type, which no data can deepen.
func encodeValue(value reflect.Value) (data []byte) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		for i := range value.NumField() {
			data = appendField(data, value.Type().Field(i).Tag.Get("js"), encodeValue(value.Field(i)))
		}
	case kind == reflect.Slice:
		for i := range value.Len() {
			data = appendItem(data, encodeValue(value.Index(i)))
		}
	case kind == reflect.Map || kind == reflect.Pointer:
		panic("sharelink: unsupported setting type " + value.Type().String())
	case value.IsZero():
	case kind == reflect.String:
		data = []byte(value.String())
	case kind == reflect.Bool:
		data = []byte(trueText)
	case value.CanFloat():
		data = strconv.AppendFloat(nil, value.Float(), 'g', -1, 64)
	default:
		data = strconv.AppendInt(nil, value.Int(), 10)
	}
	return data
}

func decodeValue(data []byte, target reflect.Value) error {
	switch kind := target.Kind(); {
	case len(data) == 0:
	case kind == reflect.Struct:
		return decodeStruct(data, target)
	case kind == reflect.Slice:
		return decodeSlice(data, target)
	case kind == reflect.String:
		target.SetString(string(data))
	case kind == reflect.Bool:
		target.SetBool(true)
	case target.CanFloat():
		number, err := strconv.ParseFloat(string(data), 64)
		if err != nil {
			return ErrCorrupt
		}
		target.SetFloat(number)
	default:
		number, err := strconv.ParseInt(string(data), 10, target.Type().Bits())
		if err != nil {
			return ErrCorrupt
		}
		target.SetInt(number)
	}
	return nil
}

func decodeSlice(data []byte, target reflect.Value) error {
	items, err := splitItems(data)
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i := 0; i < len(items) && err == nil; i++ {
		err = decodeValue(items[i], target.Index(i))
	}
	return err
}

func decodeStruct(data []byte, target reflect.Value) error {
	items, err := splitItems(data)
	if len(items)%2 != 0 {
		return ErrCorrupt
	}
	fieldIndexes := map[string]int{}
	for i := range target.NumField() {
		fieldIndexes[target.Type().Field(i).Tag.Get("js")] = i
	}
	for i := 0; i < len(items) && err == nil; i += 2 {
		index, ok := fieldIndexes[string(items[i])]
		if !ok {
			return diagnostic.New(diagnostic.CodeSyntax, "sharelink.unknownSetting", diagnostic.Quoted(string(items[i])))
		}
		err = decodeValue(items[i+1], target.Field(index))
	}
	return err
}
