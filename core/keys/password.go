package keys

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"github.com/autonome-avs/autonome/core/config"
)

// PasswordVariable holds the password of a keystore that has no password file.
const PasswordVariable = "AUTONOME_PASSWORD"

// password comes from the file, or else the environment, or else the terminal.
func (f File) password(isNew bool) (string, error) {
	if f.PasswordFile != "" {
		password, err := config.ReadSecret(f.PasswordFile)
		if err != nil {
			return "", fmt.Errorf("password_file: %w", err)
		}
		return password, nil
	}
	if password, set := os.LookupEnv(PasswordVariable); set {
		return password, nil
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return "", config.Invalid("password_file: is required, or else %s, where there is no terminal to ask at", PasswordVariable)
	}
	password, err := prompt("Password for " + f.Keystore + ": ")
	if err != nil || !isNew {
		return password, err
	}
	again, err := prompt("Again: ")
	if err == nil && again != password {
		err = config.Invalid("the two passwords differ")
	}
	return password, err
}

// newPassword refuses an empty one, which an unset variable or an empty file would give by mistake.
func (f File) newPassword() (string, error) {
	password, err := f.password(true)
	if err == nil && password == "" {
		err = config.Invalid("password: must not be empty")
	}
	return password, err
}

// suspect names what may be wrong with a password and cannot be seen.
func suspect(password string) string {
	switch {
	case password == "":
		return "; it is empty"
	case strings.TrimSpace(password) != password || strings.Contains(password, "\n"):
		return "; it has several lines or a space at one end, and those count"
	case !norm.NFC.IsNormalString(password) || !norm.NFD.IsNormalString(password) || !utf8.ValidString(password):
		return "; its accents may be encoded in another way than when the keystore was made"
	}
	return ""
}

func prompt(question string) (string, error) {
	fmt.Fprint(os.Stderr, question)
	defer fmt.Fprintln(os.Stderr)
	password, err := term.ReadPassword(int(os.Stdin.Fd()))
	return string(password), err
}
