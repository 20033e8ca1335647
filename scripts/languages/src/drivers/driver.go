// Calls the solution's function on stdin, and writes the result to OUTPUT_PATH.
package main

// These names cannot clash with the solution's own.
import (
	judgeJSON "encoding/json"
	judgeOS "os"
	judgeReflect "reflect"
)

// judgePlain gives a nil slice the form of an empty list.
func judgePlain(value judgeReflect.Value) interface{} {
	if value.Kind() != judgeReflect.Slice {
		return value.Interface()
	}
	items := make([]interface{}, value.Len())
	for at := range items {
		items[at] = judgePlain(value.Index(at))
	}
	return items
}

func judgeCheck(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	function, decoder := judgeReflect.ValueOf(FUNCTION), judgeJSON.NewDecoder(judgeOS.Stdin)
	arguments := make([]judgeReflect.Value, function.Type().NumIn())
	for at := range arguments {
		argument := judgeReflect.New(function.Type().In(at))
		judgeCheck(decoder.Decode(argument.Interface()))
		arguments[at] = argument.Elem()
	}
	result := judgePlain(function.Call(arguments)[0])
	out, err := judgeOS.Create(judgeOS.Getenv("OUTPUT_PATH"))
	judgeCheck(err)
	judgeCheck(judgeJSON.NewEncoder(out).Encode(result))
}
