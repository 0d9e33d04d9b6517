package config

import (
	"os"
	"reflect"
	"strconv"
	"strings"
)

// Override sets a config's fields from the environment. The key bls_key.keystore is AUTONOME_BLS_KEY_KEYSTORE, and a
// list is split at commas. Lists of objects have no variable.
func Override(config any) error { return override(reflect.ValueOf(config).Elem(), "AUTONOME") }

func override(value reflect.Value, variable string) error {
	if value.Kind() == reflect.Struct {
		for field, inner := range value.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			name := variable
			if key != "" {
				name += "_" + strings.ToUpper(key)
			}
			if err := override(inner, name); err != nil {
				return err
			}
		}
		return nil
	}
	text, set := os.LookupEnv(variable)
	if !set {
		return nil
	}
	var err error
	switch field := value.Addr().Interface().(type) {
	case *string:
		*field = text
	case *Text:
		*field = Text(text)
	case *[]string:
		*field = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	case *Duration:
		if err := field.UnmarshalText([]byte(text)); err != nil {
			return Invalid("%s: %w", variable, err)
		}
	case *int:
		*field, err = strconv.Atoi(text)
	case *float64:
		*field, err = strconv.ParseFloat(text, 64)
	default:
		return Invalid("%s: this key can be set only in the file", variable)
	}
	if err != nil {
		return Invalid("%s: must be a number", variable)
	}
	return nil
}
