package bls

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"pgregory.net/rapid"
)

func keyOf(secret int64) *Key {
	key, err := NewKey(sdk.NewKeyPair(new(sdk.PrivateKey).SetInt64(secret)))
	if err != nil {
		panic(err)
	}
	return key
}

func TestSiftFindsExactlyTheFalseClaims(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.Bool(), 0, 6).Draw(t, "true")
		claims := make([]Claim, len(want))
		for i, honest := range want {
			key, digest := keyOf(int64(i+1)), common.Hash{rapid.ByteMax(2).Draw(t, "digest")}
			claims[i] = Claim{key.Public(), digest, key.Sign(digest)}
			if !honest {
				claims[i].Signature = rapid.SampledFrom([]Signature{{}, key.Sign(common.Hash{9}), keyOf(99).Sign(digest)}).Draw(t, "forgery")
			}
		}
		if got := Sift(claims); !slices.Equal(got, want) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestForgeriesThatCancelAreFound(t *testing.T) {
	a, b, digest := keyOf(1), keyOf(2), common.Hash{1}
	claims := []Claim{
		{a.Public(), digest, a.Sign(digest).Add(keyOf(7).Sign(digest))},
		{b.Public(), digest, b.Sign(digest).Add(keyOf(-7).Sign(digest))},
	}
	if !Verify(Claim{SumKeys([]PublicKey{a.Public(), b.Public()}), digest, claims[0].Signature.Add(claims[1].Signature)}) {
		t.Fatal("the forgeries do not cancel, so this test shows nothing")
	}
	if got := Sift(claims); got[0] || got[1] {
		t.Fatalf("got %v", got)
	}
}

// Otherwise two small operators could make every proposal unreadable.
func TestKeysThatCancelStillAddUp(t *testing.T) {
	a, b, other, digest := keyOf(7), keyOf(-7), keyOf(1), common.Hash{1}
	text, _ := a.Sign(digest).Add(b.Sign(digest)).MarshalText()
	var sum Signature
	if err := sum.UnmarshalText(text); err != nil {
		t.Fatal(err)
	}
	cancelled := Claim{SumKeys([]PublicKey{a.Public(), b.Public()}), digest, sum}
	if !Verify(cancelled, Claim{other.Public(), common.Hash{2}, other.Sign(common.Hash{2})}) {
		t.Fatal("refused")
	}
}

func TestBadPointsAreRefused(t *testing.T) {
	var x bn254.E2
	x.A0.SetUint64(5)
	outside := bn254.MapToCurve2(&x) // on the curve, with its cofactor not cleared
	if !outside.IsOnCurve() || outside.IsInSubGroup() {
		t.Fatal("not the point that this test needs")
	}
	good := keyOf(3).Public().String()
	for name, text := range map[string]string{
		"empty": "", "short": good[:130], "long": good + "00", "no prefix": good[2:], "zero": "0x" + strings.Repeat("0", 256),
		"off the curve": good[:250] + "00000001", "outside the subgroup": hexutil.Encode(outside.Marshal()), "not reduced": "0x3f" + good[4:],
	} {
		if new(PublicKey).UnmarshalText([]byte(text)) == nil {
			t.Errorf("a key that is %s was accepted", name)
		}
	}
	if _, err := PublicKeyOf([4]*big.Int{new(big.Int), new(big.Int), new(big.Int), new(big.Int)}); err == nil {
		t.Error("a contract's zero key was accepted")
	}
	if _, err := NewKey(sdk.NewKeyPair(new(sdk.PrivateKey))); err == nil {
		t.Error("a zero secret was accepted")
	}
}

func FuzzSignature(f *testing.F) {
	signature := keyOf(3).Sign(common.Hash{})
	compressed := signature.point.Bytes()
	f.Add(signature.point.Marshal())
	f.Add(append(compressed[:], make([]byte, 32)...))
	f.Add([]byte{1})
	f.Fuzz(func(t *testing.T, raw []byte) {
		var s Signature
		if s.UnmarshalText([]byte(hexutil.Encode(raw))) == nil && (!s.point.IsOnCurve() || !slices.Equal(s.point.Marshal(), raw)) {
			t.Fatal("accepted")
		}
	})
}
