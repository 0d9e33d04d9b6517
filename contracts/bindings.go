// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package contracts

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// AgentRegistryAgent is an auto generated low-level Go binding around an user-defined struct.
type AgentRegistryAgent struct {
	Owner     common.Address
	Version   *big.Int
	PaidUntil *big.Int
	Name      string
	Probe     string
}

// AgentRegistryRegistration is an auto generated low-level Go binding around an user-defined struct.
type AgentRegistryRegistration struct {
	Name  string
	Probe string
}

// AgentRegistryRenewal is an auto generated low-level Go binding around an user-defined struct.
type AgentRegistryRenewal struct {
	AgentId *big.Int
	NumDays uint16
}

// Payment is an auto generated low-level Go binding around an user-defined struct.
type Payment struct {
	Account common.Address
	Amount  *big.Int
}

// PulseHead is an auto generated low-level Go binding around an user-defined struct.
type PulseHead struct {
	Round         uint32
	Leader        uint8
	RegistryBlock uint64
	Reached       uint32
	ObservedAt    *big.Int
	ResumedAt     *big.Int
	Digest        [32]byte
}

// PulsePart is an auto generated low-level Go binding around an user-defined struct.
type PulsePart struct {
	Changes []byte
	Next    [32]byte
}

// PulseReading is an auto generated low-level Go binding around an user-defined struct.
type PulseReading struct {
	Status    uint8
	Since     uint64
	UpdatedAt uint64
	Attested  bool
}

// PulseReport is an auto generated low-level Go binding around an user-defined struct.
type PulseReport struct {
	Round         uint32
	Table         uint32
	Leader        uint8
	RegistryBlock uint64
	RegistryHash  [32]byte
	Base          [32]byte
	BaseReached   uint32
	Observations  [32]byte
	Idle          *big.Int
	Changes       [32]byte
}

// QuorumCertificate is an auto generated low-level Go binding around an user-defined struct.
type QuorumCertificate struct {
	Absent *big.Int
	Sigma  [2]*big.Int
	KeyG2  [4]*big.Int
	Roots  []*big.Int
}

// QuorumOperator is an auto generated low-level Go binding around an user-defined struct.
type QuorumOperator struct {
	Account common.Address
	Stake   *big.Int
	KeyG1   [2]*big.Int
	KeyG2   [4]*big.Int
}

// QuorumTable is an auto generated low-level Go binding around an user-defined struct.
type QuorumTable struct {
	Code        common.Address
	FromRound   uint32
	UntilRound  uint32
	ExpiryBlock uint32
}

// RoundsSchedule is an auto generated low-level Go binding around an user-defined struct.
type RoundsSchedule struct {
	Start  uint64
	Length uint32
	Settle uint32
}

// ServiceManagerAggregator is an auto generated low-level Go binding around an user-defined struct.
type ServiceManagerAggregator struct {
	Account common.Address
	Url     string
}

// SlasherSigned is an auto generated low-level Go binding around an user-defined struct.
type SlasherSigned struct {
	Report PulseReport
	Sigma  [2]*big.Int
	Roots  []*big.Int
}

// StrategyWeight is an auto generated low-level Go binding around an user-defined struct.
type StrategyWeight struct {
	Strategy   common.Address
	Multiplier *big.Int
}

// AgentRegistryMetaData contains all meta data concerning the AgentRegistry contract.
var AgentRegistryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIVersionListener\",\"name\":\"pulse\",\"type\":\"address\"},{\"internalType\":\"contractTreasury\",\"name\":\"treasury\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"deposit\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"fee\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"}],\"name\":\"InvalidName\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"InvalidProbeLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"NameTaken\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"NotOffered\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"NotOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"NothingToPay\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"sent\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"WrongValue\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroRecipient\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint24\",\"name\":\"version\",\"type\":\"uint24\"},{\"indexed\":false,\"internalType\":\"uint40\",\"name\":\"paidUntil\",\"type\":\"uint40\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"probe\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"revision\",\"type\":\"uint64\"}],\"name\":\"AgentSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"}],\"name\":\"TransferOffered\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"DEPOSIT\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"FEE\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_NAME\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_PROBE\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"accept\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"firstId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"count\",\"type\":\"uint256\"}],\"name\":\"agents\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"version\",\"type\":\"uint24\"},{\"internalType\":\"uint40\",\"name\":\"paidUntil\",\"type\":\"uint40\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"probe\",\"type\":\"string\"}],\"internalType\":\"structAgentRegistry.Agent[]\",\"name\":\"page\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"}],\"name\":\"idOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"identityOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"version\",\"type\":\"uint24\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"lastId\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes[]\",\"name\":\"data\",\"type\":\"bytes[]\"}],\"name\":\"multicall\",\"outputs\":[{\"internalType\":\"bytes[]\",\"name\":\"results\",\"type\":\"bytes[]\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"offeredTo\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"uint16\",\"name\":\"numDays\",\"type\":\"uint16\"}],\"internalType\":\"structAgentRegistry.Renewal[]\",\"name\":\"renewals\",\"type\":\"tuple[]\"}],\"name\":\"pay\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"probe\",\"type\":\"string\"}],\"name\":\"register\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"probe\",\"type\":\"string\"}],\"internalType\":\"structAgentRegistry.Registration[]\",\"name\":\"registrations\",\"type\":\"tuple[]\"}],\"name\":\"registerMany\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"addresspayable\",\"name\":\"refundTo\",\"type\":\"address\"}],\"name\":\"remove\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"revision\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"}],\"name\":\"transfer\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"probe\",\"type\":\"string\"}],\"name\":\"update\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "AgentRegistry",
	Bin: "0x610100346100f057601f61263f38819003918201601f19168301916001600160401b038311848410176100f4578084926080946040528339810103126100f0578051906001600160a01b03821682036100f0576020810151906001600160a01b03821682036100f0576060604082015191015160a05260805260e05260c052604051612536908161010982396080518181816101bf01528181610354015281816109020152610e4e015260a0518181816101e9015281816103ac01528181610e7f01528181611138015261194d015260c05181818161088e01526122d4015260e051818181611174015261192a0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c8063036f63c7146110c557806319b05f49146110035780631ed30abb14610f6a5780633ffbd47f14610de257806347ef5eb114610da85780636fee2fe414610b4f578063756bf25414610b165780637cc9638014610ad057806399d3f9de14610a665780639dfa4e94146107b7578063ac9650d814610549578063b406d8d4146104eb578063b7760c8f1461040f578063c1292cc3146103cf578063c57981b514610377578063d81c8e521461031f578063e5eb43d81461016e5763f745630f146100df575f80fd5b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760243560043567ffffffffffffffff821161016a5761013461016892369060040161141e565b91805f5260026020526101638173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b6121c3565b005b5f80fd5b60207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a576101b890369060040161148f565b906101e3827f000000000000000000000000000000000000000000000000000000000000000061150c565b61020d837f000000000000000000000000000000000000000000000000000000000000000061150c565b80158481158061030d575b156102fd5750806102298434611837565b906102d0578261026087946102689304955b61025a8761025261024c828761150c565b8461151f565b34149461150c565b9061151f565b90349061152c565b156102c05750505f905b5f5b83811061027d57005b806102b9846102986102926001958988611895565b80611844565b906102b16102a7868b8a611895565b6020810190611844565b929091611f57565b5001610274565b6102ca91426118d5565b90610272565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b916102689061026060019561023b565b50610318838561151f565b3411610218565b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57602063ffffffff5f5416604051908152f35b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004356024359073ffffffffffffffffffffffffffffffffffffffff821680920361016a57805f5260026020526104918173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b805f52600160205260405f20827fffffffffffffffffffffffff00000000000000000000000000000000000000008254161790557f26b6017bb86e1ce363731ee63649cb73a9fa37acf56a8f1f02d46959954b65ba5f80a3005b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004355f526001602052602073ffffffffffffffffffffffffffffffffffffffff60405f205416604051908152f35b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a5761059890369060040161148f565b6020916040516105a8848261169d565b5f8152838101907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe085013683376105de8461174e565b926105ec604051948561169d565b8484527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06106198661174e565b01865f5b8281106107a8575050505f5b8581101561072d57600190610711885f8061069f8861064d8760051b8a018a611844565b868d6040959395519483869484860198893784019083820190898252519283915e0101858152037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261169d565b7f416464726573733a206c6f772d6c6576656c2064656c65676174652063616c6c6060956106d0604051978861169d565b602787528601527f206661696c65640000000000000000000000000000000000000000000000000060408601525190305af461070a612194565b903061245d565b61071b8288611766565b526107268187611766565b5001610629565b604080518881528651818a018190525f92600582901b8301810191898c01918c9085015b82871061075e5785850386f35b909192938280610798837fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08a60019603018652885161144c565b9601920196019592919092610751565b6060878201830152810161061d565b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004356024359073ffffffffffffffffffffffffffffffffffffffff821680920361016a57805f5260026020526108398173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b8115610a3e5761084881611ae4565b805f52600260205261086e600260405f205f8155610868600182016117c8565b016117c8565b610877816119dc565b73ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690813b1561016a575f916044839260405194859384927f5012aa9b00000000000000000000000000000000000000000000000000000000845260048401528160248401525af18015610a3357610a23575b507f0000000000000000000000000000000000000000000000000000000000000000908147106109c5575f80809381935af1610939612194565b501561094157005b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152603a60248201527f416464726573733a20756e61626c6520746f2073656e642076616c75652c207260448201527f6563697069656e74206d617920686176652072657665727465640000000000006064820152fd5b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a20696e73756666696369656e742062616c616e63650000006044820152fd5b5f610a2d9161169d565b816108ff565b6040513d5f823e3d90fd5b7fd27b4443000000000000000000000000000000000000000000000000000000005f5260045ffd5b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004355f5260026020526040805f205462ffffff82519173ffffffffffffffffffffffffffffffffffffffff8116835260a01c166020820152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57602067ffffffffffffffff5f54821c16604051908152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576020604051603f8152f35b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57600435602435610b8d8161174e565b91610b9b604051938461169d565b8183527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0610bc88361174e565b015f5b818110610d725750505f5b828110610cc057836040518091602082016020835281518091526040830190602060408260051b8601019301915f905b828210610c1557505050500390f35b91936020610cb0827fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc0600195979984950301865288519073ffffffffffffffffffffffffffffffffffffffff825116815262ffffff84830151168482015264ffffffffff60408301511660408201526080610c9f606084015160a0606085015260a084019061144c565b92015190608081840391015261144c565b9601920192018594939192610c06565b80610ccd6001928461151f565b5f52600260205260405f206002610d5160405192610cea84611654565b64ffffffffff815473ffffffffffffffffffffffffffffffffffffffff8116865262ffffff8160a01c16602087015260b81c166040850152604051610d3c81610d35818a86016115b4565b038261169d565b6060850152610d3560405180948193016115b4565b6080820152610d608287611766565b52610d6b8186611766565b5001610bd6565b602090604051610d8181611654565b5f81525f838201525f60408201526060808201526060608082015282828801015201610bcb565b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040516108008152f35b60407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a57610e2c90369060040161141e565b60243567ffffffffffffffff811161016a57610e4c90369060040161141e565b7f0000000000000000000000000000000000000000000000000000000000000000939184158580046001141715610f3d577f00000000000000000000000000000000000000000000000000000000000000009384158580046001141715610f3d57841595861580610f2b575b15610f165786610ec88234611837565b976102d057610eef87610260610efc9960209b04945b61025a8661025261024c828761150c565b15610f0457505f93611f57565b604051908152f35b6001610f1091426118d5565b93611f57565b602096610eef610efc97610260600194610ede565b50610f36868261151f565b3411610eb8565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043573ffffffffffffffffffffffffffffffffffffffff8116810361016a576024359067ffffffffffffffff821161016a57610fe7610fe0610fed93369060040161141e565b3691611718565b90611c96565b5f526003602052602060405f2054604051908152f35b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57600435805f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f205416330361109a5780610168915f526002602052611095600161108f60405f2061107f85611ae4565b610d3560405180948193016115b4565b82611b77565b6119dc565b7f1c1e71e7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a573660238201121561016a5780600401359067ffffffffffffffff821161016a576024810190602436918460061b01011161016a57907f00000000000000000000000000000000000000000000000000000000000000005f805b8381106113ee575061116f903481341461152c565b6001927f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff165f5b8481106111b457005b6111bf8186856114c0565b355f52600260205260405f209064ffffffffff825460b81c166111e38288876114c0565b3581156113c35750428111156113bb57915b61ffff61120e6020611208858b8a6114c0565b016114fd565b16620151808102818104620151801482151715610f3d5761122f908561151f565b64ffffffffff81116113375764ffffffffff61124d9116918861150c565b93898502948086048b1490151715610f3d57853b1561016a5767ffffffffffffffff60445f9260405197889384927fe8bacfc1000000000000000000000000000000000000000000000000000000008452166004830152856024830152895af1918215610a3357899461130d93611327575b50907fffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffffff7bffffffffff000000000000000000000000000000000000000000000083549260b81b169116179055565b61132161131b8288876114c0565b356119dc565b016111ab565b5f6113319161169d565b8a6112bf565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f53616665436173743a2076616c756520646f65736e27742066697420696e203460448201527f30206269747300000000000000000000000000000000000000000000000000006064820152fd5b5042916111f5565b7fc389ece3000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9061141460019161025a61ffff61140d6020611208888b8d9c9d6114c0565b168661150c565b910193929361115a565b9181601f8401121561016a5782359167ffffffffffffffff831161016a576020838186019501011161016a57565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b9181601f8401121561016a5782359167ffffffffffffffff831161016a576020808501948460051b01011161016a57565b91908110156114d05760061b0190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3561ffff8116810361016a5790565b81810292918115918404141715610f3d57565b91908201809211610f3d57565b15611535575050565b7f195a3ca1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b90600182811c921680156115aa575b602083101461157d57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691611572565b5f92918154916115c383611563565b808352926001811690811561161857506001146115df57505050565b5f9081526020812093945091925b8383106115fe575060209250010190565b6001816020929493945483858701015201910191906115ed565b905060209495507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0091509291921683830152151560051b010190565b60a0810190811067ffffffffffffffff82111761167057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761167057604052565b67ffffffffffffffff811161167057601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b929192611724826116de565b91611732604051938461169d565b82948184528183011161016a578281602093845f960137010152565b67ffffffffffffffff81116116705760051b60200190565b80518210156114d05760209160051b010190565b156117825750565b7f4d65ccb8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5f5b8281106117bb57505050565b5f828201556001016117af565b6117d28154611563565b90816117dc575050565b81601f5f93116001146117ee5750555b565b8183526020832061182a91601f0160051c7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01906001016117ad565b8082528160208120915555565b91908203918211610f3d57565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561016a570180359067ffffffffffffffff821161016a5760200191813603831361016a57565b91908110156114d05760051b810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc18136030182121561016a570190565b929192620151808202828104620151801483151715610f3d576118f8908261151f565b64ffffffffff81116113375764ffffffffff61197691169461197173ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016947f000000000000000000000000000000000000000000000000000000000000000061150c565b61150c565b90823b1561016a57604467ffffffffffffffff915f9360405195869485937fe8bacfc10000000000000000000000000000000000000000000000000000000085521660048401528860248401525af18015610a33576119d25750565b5f6117ec9161169d565b805f52600260205260405f20908154915f549267ffffffffffffffff8460201c169167ffffffffffffffff8314610f3d5773ffffffffffffffffffffffffffffffffffffffff611ad69260017fa79615906e40445dac49feb0c56ae5fc5176a343edd1d1c3fa205e1a589dd8539501967fffffffffffffffffffffffffffffffffffffffff0000000000000000ffffffff6bffffffffffffffff000000008960201b169116175f5567ffffffffffffffff60405194859462ffffff8460a01c16865264ffffffffff8460b81c16602087015260a060408701526002611ac760a08801600184016115b4565b918783036060890152016115b4565b9716608084015216940390a3565b805f526002602052611b37611b2b73ffffffffffffffffffffffffffffffffffffffff60405f205416835f526002602052611b32600160405f2001604051938480926115b4565b038361169d565b611c96565b5f5260036020525f60408120555f52600160205260405f207fffffffffffffffffffffffff00000000000000000000000000000000000000008154169055565b90611b828133611c96565b5f8181526003602052604090205490919080611bf25750505f5260036020528060405f20555f52600260205260405f2073ffffffffffffffffffffffffffffffffffffffff33167fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055565b611c3192506040519283927fbe39d83200000000000000000000000000000000000000000000000000000000845260406004850152604484019061144c565b9060248301520390fd5b15611c435750565b611c81906040519182917f7f19f48d00000000000000000000000000000000000000000000000000000000835260206004840152602483019061144c565b0390fd5b9081518110156114d0570160200190565b906040516020810192611ce1602083855180838801895e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810184528361169d565b611cf083603f84511115611c3b565b6001935f5b8351811015611ed0577fff00000000000000000000000000000000000000000000000000000000000000611d298286611c85565b5116957f300000000000000000000000000000000000000000000000000000000000000087101580611ea6575b611e9c57506001905f96867f20000000000000000000000000000000000000000000000000000000000000008217917f610000000000000000000000000000000000000000000000000000000000000083101580611e72575b15611dca5750505f1a611dc28287611c85565b535b01611cf5565b611ddf92508315159081611de4575b50611c3b565b611dc4565b7f2e00000000000000000000000000000000000000000000000000000000000000811491508115611e48575b8115611e1e575b505f611dd9565b7f2d000000000000000000000000000000000000000000000000000000000000009150145f611e17565b7f5f0000000000000000000000000000000000000000000000000000000000000081149150611e10565b507f7a00000000000000000000000000000000000000000000000000000000000000831115611daf565b9550600190611dc4565b507f3900000000000000000000000000000000000000000000000000000000000000871115611d56565b509291611ee4611f51936034939615611c3b565b6040519384917fffffffffffffffffffffffffffffffffffffffff000000000000000000000000602084019760601b1687525180918484015e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261169d565b51902090565b949291905f549063ffffffff82169163ffffffff8314610f3d5763ffffffff60017fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000094011692839116175f556120018296835f52600260205260405f20907fffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffffff7bffffffffff000000000000000000000000000000000000000000000083549260b81b169116179055565b61201561200f36838a611718565b83611b77565b815f526002602052600160405f20019067ffffffffffffffff81116116705761203e8254611563565b601f8111612151575b505f601f82116001146120ab579080612099926117ec98999a5f926120a0575b50507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790565b90556121c3565b013590505f80612067565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0821690835f5260205f20915f5b8181106121395750998392916001946117ec9a9b9c10612101575b505050811b0190556121c3565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60f88560031b161c199101351690555f80806120f4565b9192602060018192868f0135815501940192016120d9565b818111156120475761218690835f5260205f2090601f840160051c906020851061218c575b601f82910160051c0391016117ad565b5f612047565b5f9150612176565b3d156121be573d906121a5826116de565b916121b3604051938461169d565b82523d5f602084013e565b606090565b9082151580612451575b1561242557815f52600260205260405f2092600284019167ffffffffffffffff8211611670576121fd8354611563565b601f81116123eb575b505f90601f831160011461234a5761225292915f91836120a05750507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790565b90555b815462ffffff8160a01c1662ffffff8114610f3d5776ffffff000000000000000000000000000000000000000060017fffffffffffffffffff000000ffffffffffffffffffffffffffffffffffffffff920160a01b1691161782556122b9816119dc565b62ffffff73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016925460a01c16823b1561016a5760445f928360405195869485937f5012aa9b000000000000000000000000000000000000000000000000000000008552600485015260248401525af18015610a33576119d25750565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0831691845f5260205f20925f5b8181106123d3575090846001959493921061239b575b505050811b019055612255565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60f88560031b161c199101351690555f808061238e565b91936020600181928787013581550195019201612378565b828111156122065761241f90845f5260205f2090601f850160051c906020861061218c57601f82910160051c0391016117ad565b5f612206565b827fc90822a6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506108008311156121cd565b919290156124d85750815115612471575090565b3b1561247a5790565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b8251909150156124eb5750805190602001fd5b611c81906040519182917f08c379a000000000000000000000000000000000000000000000000000000000835260206004840152602483019061144c56fea164736f6c6343000825000a",
}

// AgentRegistry is an auto generated Go binding around an Ethereum contract.
type AgentRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *AgentRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewAgentRegistry creates a new instance of AgentRegistry.
func NewAgentRegistry() *AgentRegistry {
	parsed, err := AgentRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &AgentRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *AgentRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pulse, address treasury, uint256 deposit, uint256 fee) returns()
func (agentRegistry *AgentRegistry) PackConstructor(pulse common.Address, treasury common.Address, deposit *big.Int, fee *big.Int) []byte {
	enc, err := agentRegistry.abi.Pack("", pulse, treasury, deposit, fee)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackDEPOSIT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd81c8e52.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DEPOSIT() view returns(uint256)
func (agentRegistry *AgentRegistry) PackDEPOSIT() []byte {
	enc, err := agentRegistry.abi.Pack("DEPOSIT")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDEPOSIT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd81c8e52.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DEPOSIT() view returns(uint256)
func (agentRegistry *AgentRegistry) TryPackDEPOSIT() ([]byte, error) {
	return agentRegistry.abi.Pack("DEPOSIT")
}

// UnpackDEPOSIT is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd81c8e52.
//
// Solidity: function DEPOSIT() view returns(uint256)
func (agentRegistry *AgentRegistry) UnpackDEPOSIT(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("DEPOSIT", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFEE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc57981b5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function FEE() view returns(uint256)
func (agentRegistry *AgentRegistry) PackFEE() []byte {
	enc, err := agentRegistry.abi.Pack("FEE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFEE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc57981b5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function FEE() view returns(uint256)
func (agentRegistry *AgentRegistry) TryPackFEE() ([]byte, error) {
	return agentRegistry.abi.Pack("FEE")
}

// UnpackFEE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc57981b5.
//
// Solidity: function FEE() view returns(uint256)
func (agentRegistry *AgentRegistry) UnpackFEE(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("FEE", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXNAME is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x756bf254.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_NAME() view returns(uint256)
func (agentRegistry *AgentRegistry) PackMAXNAME() []byte {
	enc, err := agentRegistry.abi.Pack("MAX_NAME")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXNAME is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x756bf254.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_NAME() view returns(uint256)
func (agentRegistry *AgentRegistry) TryPackMAXNAME() ([]byte, error) {
	return agentRegistry.abi.Pack("MAX_NAME")
}

// UnpackMAXNAME is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x756bf254.
//
// Solidity: function MAX_NAME() view returns(uint256)
func (agentRegistry *AgentRegistry) UnpackMAXNAME(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("MAX_NAME", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXPROBE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47ef5eb1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_PROBE() view returns(uint256)
func (agentRegistry *AgentRegistry) PackMAXPROBE() []byte {
	enc, err := agentRegistry.abi.Pack("MAX_PROBE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXPROBE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47ef5eb1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_PROBE() view returns(uint256)
func (agentRegistry *AgentRegistry) TryPackMAXPROBE() ([]byte, error) {
	return agentRegistry.abi.Pack("MAX_PROBE")
}

// UnpackMAXPROBE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x47ef5eb1.
//
// Solidity: function MAX_PROBE() view returns(uint256)
func (agentRegistry *AgentRegistry) UnpackMAXPROBE(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("MAX_PROBE", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAccept is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19b05f49.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accept(uint256 agentId) returns()
func (agentRegistry *AgentRegistry) PackAccept(agentId *big.Int) []byte {
	enc, err := agentRegistry.abi.Pack("accept", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccept is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19b05f49.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accept(uint256 agentId) returns()
func (agentRegistry *AgentRegistry) TryPackAccept(agentId *big.Int) ([]byte, error) {
	return agentRegistry.abi.Pack("accept", agentId)
}

// PackAgents is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6fee2fe4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function agents(uint256 firstId, uint256 count) view returns((address,uint24,uint40,string,string)[] page)
func (agentRegistry *AgentRegistry) PackAgents(firstId *big.Int, count *big.Int) []byte {
	enc, err := agentRegistry.abi.Pack("agents", firstId, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAgents is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6fee2fe4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function agents(uint256 firstId, uint256 count) view returns((address,uint24,uint40,string,string)[] page)
func (agentRegistry *AgentRegistry) TryPackAgents(firstId *big.Int, count *big.Int) ([]byte, error) {
	return agentRegistry.abi.Pack("agents", firstId, count)
}

// UnpackAgents is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6fee2fe4.
//
// Solidity: function agents(uint256 firstId, uint256 count) view returns((address,uint24,uint40,string,string)[] page)
func (agentRegistry *AgentRegistry) UnpackAgents(data []byte) ([]AgentRegistryAgent, error) {
	out, err := agentRegistry.abi.Unpack("agents", data)
	if err != nil {
		return *new([]AgentRegistryAgent), err
	}
	out0 := *abi.ConvertType(out[0], new([]AgentRegistryAgent)).(*[]AgentRegistryAgent)
	return out0, nil
}

// PackIdOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ed30abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function idOf(address owner, string name) view returns(uint256)
func (agentRegistry *AgentRegistry) PackIdOf(owner common.Address, name string) []byte {
	enc, err := agentRegistry.abi.Pack("idOf", owner, name)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIdOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ed30abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function idOf(address owner, string name) view returns(uint256)
func (agentRegistry *AgentRegistry) TryPackIdOf(owner common.Address, name string) ([]byte, error) {
	return agentRegistry.abi.Pack("idOf", owner, name)
}

// UnpackIdOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1ed30abb.
//
// Solidity: function idOf(address owner, string name) view returns(uint256)
func (agentRegistry *AgentRegistry) UnpackIdOf(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("idOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackIdentityOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99d3f9de.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function identityOf(uint256 agentId) view returns(address owner, uint24 version)
func (agentRegistry *AgentRegistry) PackIdentityOf(agentId *big.Int) []byte {
	enc, err := agentRegistry.abi.Pack("identityOf", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIdentityOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99d3f9de.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function identityOf(uint256 agentId) view returns(address owner, uint24 version)
func (agentRegistry *AgentRegistry) TryPackIdentityOf(agentId *big.Int) ([]byte, error) {
	return agentRegistry.abi.Pack("identityOf", agentId)
}

// IdentityOfOutput serves as a container for the return parameters of contract
// method IdentityOf.
type IdentityOfOutput struct {
	Owner   common.Address
	Version *big.Int
}

// UnpackIdentityOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x99d3f9de.
//
// Solidity: function identityOf(uint256 agentId) view returns(address owner, uint24 version)
func (agentRegistry *AgentRegistry) UnpackIdentityOf(data []byte) (IdentityOfOutput, error) {
	out, err := agentRegistry.abi.Unpack("identityOf", data)
	outstruct := new(IdentityOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Owner = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.Version = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackLastId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1292cc3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lastId() view returns(uint32)
func (agentRegistry *AgentRegistry) PackLastId() []byte {
	enc, err := agentRegistry.abi.Pack("lastId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLastId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1292cc3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lastId() view returns(uint32)
func (agentRegistry *AgentRegistry) TryPackLastId() ([]byte, error) {
	return agentRegistry.abi.Pack("lastId")
}

// UnpackLastId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc1292cc3.
//
// Solidity: function lastId() view returns(uint32)
func (agentRegistry *AgentRegistry) UnpackLastId(data []byte) (uint32, error) {
	out, err := agentRegistry.abi.Unpack("lastId", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackMulticall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac9650d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (agentRegistry *AgentRegistry) PackMulticall(data [][]byte) []byte {
	enc, err := agentRegistry.abi.Pack("multicall", data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMulticall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac9650d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (agentRegistry *AgentRegistry) TryPackMulticall(data [][]byte) ([]byte, error) {
	return agentRegistry.abi.Pack("multicall", data)
}

// UnpackMulticall is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xac9650d8.
//
// Solidity: function multicall(bytes[] data) returns(bytes[] results)
func (agentRegistry *AgentRegistry) UnpackMulticall(data []byte) ([][]byte, error) {
	out, err := agentRegistry.abi.Unpack("multicall", data)
	if err != nil {
		return *new([][]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][]byte)).(*[][]byte)
	return out0, nil
}

// PackOfferedTo is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb406d8d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function offeredTo(uint256 agentId) view returns(address)
func (agentRegistry *AgentRegistry) PackOfferedTo(agentId *big.Int) []byte {
	enc, err := agentRegistry.abi.Pack("offeredTo", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOfferedTo is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb406d8d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function offeredTo(uint256 agentId) view returns(address)
func (agentRegistry *AgentRegistry) TryPackOfferedTo(agentId *big.Int) ([]byte, error) {
	return agentRegistry.abi.Pack("offeredTo", agentId)
}

// UnpackOfferedTo is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb406d8d4.
//
// Solidity: function offeredTo(uint256 agentId) view returns(address)
func (agentRegistry *AgentRegistry) UnpackOfferedTo(data []byte) (common.Address, error) {
	out, err := agentRegistry.abi.Unpack("offeredTo", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x036f63c7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pay((uint256,uint16)[] renewals) payable returns()
func (agentRegistry *AgentRegistry) PackPay(renewals []AgentRegistryRenewal) []byte {
	enc, err := agentRegistry.abi.Pack("pay", renewals)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x036f63c7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pay((uint256,uint16)[] renewals) payable returns()
func (agentRegistry *AgentRegistry) TryPackPay(renewals []AgentRegistryRenewal) ([]byte, error) {
	return agentRegistry.abi.Pack("pay", renewals)
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ffbd47f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register(string name, string probe) payable returns(uint256)
func (agentRegistry *AgentRegistry) PackRegister(name string, probe string) []byte {
	enc, err := agentRegistry.abi.Pack("register", name, probe)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ffbd47f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register(string name, string probe) payable returns(uint256)
func (agentRegistry *AgentRegistry) TryPackRegister(name string, probe string) ([]byte, error) {
	return agentRegistry.abi.Pack("register", name, probe)
}

// UnpackRegister is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3ffbd47f.
//
// Solidity: function register(string name, string probe) payable returns(uint256)
func (agentRegistry *AgentRegistry) UnpackRegister(data []byte) (*big.Int, error) {
	out, err := agentRegistry.abi.Unpack("register", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRegisterMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe5eb43d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerMany((string,string)[] registrations) payable returns()
func (agentRegistry *AgentRegistry) PackRegisterMany(registrations []AgentRegistryRegistration) []byte {
	enc, err := agentRegistry.abi.Pack("registerMany", registrations)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe5eb43d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerMany((string,string)[] registrations) payable returns()
func (agentRegistry *AgentRegistry) TryPackRegisterMany(registrations []AgentRegistryRegistration) ([]byte, error) {
	return agentRegistry.abi.Pack("registerMany", registrations)
}

// PackRemove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9dfa4e94.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function remove(uint256 agentId, address refundTo) returns()
func (agentRegistry *AgentRegistry) PackRemove(agentId *big.Int, refundTo common.Address) []byte {
	enc, err := agentRegistry.abi.Pack("remove", agentId, refundTo)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRemove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9dfa4e94.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function remove(uint256 agentId, address refundTo) returns()
func (agentRegistry *AgentRegistry) TryPackRemove(agentId *big.Int, refundTo common.Address) ([]byte, error) {
	return agentRegistry.abi.Pack("remove", agentId, refundTo)
}

// PackRevision is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7cc96380.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revision() view returns(uint64)
func (agentRegistry *AgentRegistry) PackRevision() []byte {
	enc, err := agentRegistry.abi.Pack("revision")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevision is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7cc96380.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revision() view returns(uint64)
func (agentRegistry *AgentRegistry) TryPackRevision() ([]byte, error) {
	return agentRegistry.abi.Pack("revision")
}

// UnpackRevision is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7cc96380.
//
// Solidity: function revision() view returns(uint64)
func (agentRegistry *AgentRegistry) UnpackRevision(data []byte) (uint64, error) {
	out, err := agentRegistry.abi.Unpack("revision", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7760c8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(uint256 agentId, address to) returns()
func (agentRegistry *AgentRegistry) PackTransfer(agentId *big.Int, to common.Address) []byte {
	enc, err := agentRegistry.abi.Pack("transfer", agentId, to)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb7760c8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(uint256 agentId, address to) returns()
func (agentRegistry *AgentRegistry) TryPackTransfer(agentId *big.Int, to common.Address) ([]byte, error) {
	return agentRegistry.abi.Pack("transfer", agentId, to)
}

// PackUpdate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf745630f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function update(uint256 agentId, string probe) returns()
func (agentRegistry *AgentRegistry) PackUpdate(agentId *big.Int, probe string) []byte {
	enc, err := agentRegistry.abi.Pack("update", agentId, probe)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpdate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf745630f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function update(uint256 agentId, string probe) returns()
func (agentRegistry *AgentRegistry) TryPackUpdate(agentId *big.Int, probe string) ([]byte, error) {
	return agentRegistry.abi.Pack("update", agentId, probe)
}

// AgentRegistryAgentSet represents a AgentSet event raised by the AgentRegistry contract.
type AgentRegistryAgentSet struct {
	AgentId   *big.Int
	Owner     common.Address
	Version   *big.Int
	PaidUntil *big.Int
	Name      string
	Probe     string
	Revision  uint64
	Raw       *types.Log // Blockchain specific contextual infos
}

const AgentRegistryAgentSetEventName = "AgentSet"

// ContractEventName returns the user-defined event name.
func (AgentRegistryAgentSet) ContractEventName() string {
	return AgentRegistryAgentSetEventName
}

// UnpackAgentSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AgentSet(uint256 indexed agentId, address indexed owner, uint24 version, uint40 paidUntil, string name, string probe, uint64 revision)
func (agentRegistry *AgentRegistry) UnpackAgentSetEvent(log *types.Log) (*AgentRegistryAgentSet, error) {
	event := "AgentSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != agentRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AgentRegistryAgentSet)
	if len(log.Data) > 0 {
		if err := agentRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range agentRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// AgentRegistryTransferOffered represents a TransferOffered event raised by the AgentRegistry contract.
type AgentRegistryTransferOffered struct {
	AgentId *big.Int
	To      common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const AgentRegistryTransferOfferedEventName = "TransferOffered"

// ContractEventName returns the user-defined event name.
func (AgentRegistryTransferOffered) ContractEventName() string {
	return AgentRegistryTransferOfferedEventName
}

// UnpackTransferOfferedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TransferOffered(uint256 indexed agentId, address indexed to)
func (agentRegistry *AgentRegistry) UnpackTransferOfferedEvent(log *types.Log) (*AgentRegistryTransferOffered, error) {
	event := "TransferOffered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != agentRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AgentRegistryTransferOffered)
	if len(log.Data) > 0 {
		if err := agentRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range agentRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (agentRegistry *AgentRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["InvalidName"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackInvalidNameError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["InvalidProbeLength"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackInvalidProbeLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["NameTaken"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackNameTakenError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["NotOffered"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackNotOfferedError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["NotOwner"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackNotOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["NothingToPay"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackNothingToPayError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["WrongValue"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackWrongValueError(raw[4:])
	}
	if bytes.Equal(raw[:4], agentRegistry.abi.Errors["ZeroRecipient"].ID.Bytes()[:4]) {
		return agentRegistry.UnpackZeroRecipientError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AgentRegistryInvalidName represents a InvalidName error raised by the AgentRegistry contract.
type AgentRegistryInvalidName struct {
	Name string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidName(string name)
func AgentRegistryInvalidNameErrorID() common.Hash {
	return common.HexToHash("0x7f19f48dde8e613f860c019d31af8a8d510a11cf10d77dbe19347df930db313d")
}

// UnpackInvalidNameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidName(string name)
func (agentRegistry *AgentRegistry) UnpackInvalidNameError(raw []byte) (*AgentRegistryInvalidName, error) {
	out := new(AgentRegistryInvalidName)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "InvalidName", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryInvalidProbeLength represents a InvalidProbeLength error raised by the AgentRegistry contract.
type AgentRegistryInvalidProbeLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidProbeLength(uint256 length)
func AgentRegistryInvalidProbeLengthErrorID() common.Hash {
	return common.HexToHash("0xc90822a6f745561c39f85ff59aa198b1a46212a8f1018f5e384c8a387978b236")
}

// UnpackInvalidProbeLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidProbeLength(uint256 length)
func (agentRegistry *AgentRegistry) UnpackInvalidProbeLengthError(raw []byte) (*AgentRegistryInvalidProbeLength, error) {
	out := new(AgentRegistryInvalidProbeLength)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "InvalidProbeLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryNameTaken represents a NameTaken error raised by the AgentRegistry contract.
type AgentRegistryNameTaken struct {
	Name    string
	AgentId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NameTaken(string name, uint256 agentId)
func AgentRegistryNameTakenErrorID() common.Hash {
	return common.HexToHash("0xbe39d832ca45abed66b80fd4514933ddca0cdb033ccd9386f8db12e7e329cd37")
}

// UnpackNameTakenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NameTaken(string name, uint256 agentId)
func (agentRegistry *AgentRegistry) UnpackNameTakenError(raw []byte) (*AgentRegistryNameTaken, error) {
	out := new(AgentRegistryNameTaken)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "NameTaken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryNotOffered represents a NotOffered error raised by the AgentRegistry contract.
type AgentRegistryNotOffered struct {
	AgentId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOffered(uint256 agentId)
func AgentRegistryNotOfferedErrorID() common.Hash {
	return common.HexToHash("0x1c1e71e7855931d784f5e0f4f5fe822324511d5ed02e73cd019623d1407353c1")
}

// UnpackNotOfferedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOffered(uint256 agentId)
func (agentRegistry *AgentRegistry) UnpackNotOfferedError(raw []byte) (*AgentRegistryNotOffered, error) {
	out := new(AgentRegistryNotOffered)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "NotOffered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryNotOwner represents a NotOwner error raised by the AgentRegistry contract.
type AgentRegistryNotOwner struct {
	AgentId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwner(uint256 agentId)
func AgentRegistryNotOwnerErrorID() common.Hash {
	return common.HexToHash("0x4d65ccb87836c14e357fc7d2ed0c1ebd12046f5126b2b5b110dbe963719f2a99")
}

// UnpackNotOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwner(uint256 agentId)
func (agentRegistry *AgentRegistry) UnpackNotOwnerError(raw []byte) (*AgentRegistryNotOwner, error) {
	out := new(AgentRegistryNotOwner)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "NotOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryNothingToPay represents a NothingToPay error raised by the AgentRegistry contract.
type AgentRegistryNothingToPay struct {
	AgentId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToPay(uint256 agentId)
func AgentRegistryNothingToPayErrorID() common.Hash {
	return common.HexToHash("0xc389ece3df9f5933712529d40393294b2c7e7534096e8d513fb8a48c95416b36")
}

// UnpackNothingToPayError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToPay(uint256 agentId)
func (agentRegistry *AgentRegistry) UnpackNothingToPayError(raw []byte) (*AgentRegistryNothingToPay, error) {
	out := new(AgentRegistryNothingToPay)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "NothingToPay", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryWrongValue represents a WrongValue error raised by the AgentRegistry contract.
type AgentRegistryWrongValue struct {
	Sent   *big.Int
	Needed *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongValue(uint256 sent, uint256 needed)
func AgentRegistryWrongValueErrorID() common.Hash {
	return common.HexToHash("0x195a3ca12ac3744ef64727effb118b3b203c382e49c7a7d24d450eae5e3b889a")
}

// UnpackWrongValueError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongValue(uint256 sent, uint256 needed)
func (agentRegistry *AgentRegistry) UnpackWrongValueError(raw []byte) (*AgentRegistryWrongValue, error) {
	out := new(AgentRegistryWrongValue)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "WrongValue", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AgentRegistryZeroRecipient represents a ZeroRecipient error raised by the AgentRegistry contract.
type AgentRegistryZeroRecipient struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRecipient()
func AgentRegistryZeroRecipientErrorID() common.Hash {
	return common.HexToHash("0xd27b44434400f41bccba90cdfad4d72c6c290b6d2304333570252b0a1dc90ded")
}

// UnpackZeroRecipientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRecipient()
func (agentRegistry *AgentRegistry) UnpackZeroRecipientError(raw []byte) (*AgentRegistryZeroRecipient, error) {
	out := new(AgentRegistryZeroRecipient)
	if err := agentRegistry.abi.UnpackIntoInterface(out, "ZeroRecipient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// DevEtherMetaData contains all meta data concerning the DevEther contract.
var DevEtherMetaData = bind.MetaData{
	ABI: "[{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"allowance\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"subtractedValue\",\"type\":\"uint256\"}],\"name\":\"decreaseAllowance\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"deposit\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"addedValue\",\"type\":\"uint256\"}],\"name\":\"increaseAllowance\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"transfer\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "DevEther",
	Bin: "0x60806040523461033d57604080519081016001600160401b03811182821017610245576040908152601482527f4465766e65742077726170706564206574686572000000000000000000000000602083015280519081016001600160401b038111828210176102455760405260048152630ae8aa8960e31b602082015281516001600160401b03811161024557600354600181811c91168015610333575b602082101461022757601f81116102c5575b50602092601f821160011461026457928192935f92610259575b50508160011b915f199060031b1c1916176003555b80516001600160401b03811161024557600454600181811c9116801561023b575b602082101461022757601f81116101b9575b50602091601f8211600114610159579181925f9261014e575b50508160011b915f199060031b1c1916176004555b604051610dc390816103428239f35b015190505f8061012a565b601f1982169260045f52805f20915f5b8581106101a157508360019510610189575b505050811b0160045561013f565b01515f1960f88460031b161c191690555f808061017b565b91926020600181928685015181550194019201610169565b818111156101115760045f52601f820160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b6020841061021f575b81601f9101920160051c03905f5b828110610212575050610111565b5f82820155600101610204565b5f91506101f6565b634e487b7160e01b5f52602260045260245ffd5b90607f16906100ff565b634e487b7160e01b5f52604160045260245ffd5b015190505f806100c9565b601f1982169360035f52805f20915f5b8681106102ad5750836001959610610295575b505050811b016003556100de565b01515f1960f88460031b161c191690555f8080610287565b91926020600181928685015181550194019201610274565b818111156100af5760035f52601f820160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b6020841061032b575b81601f9101920160051c03905f5b82811061031e5750506100af565b5f82820155600101610310565b5f9150610302565b90607f169061009d565b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816306fdde031461081557508063095ea7b3146107d157806318160ddd1461079657806323b872dd14610663578063313ce5671461062a57806339509351146105b057806370a082311461054e57806395d89b411461035b578063a457c2d71461025b578063a9059cbb1461020c578063d0e30db0146101305763dd62ed3e146100a0575f80fd5b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576100d761098e565b73ffffffffffffffffffffffffffffffffffffffff6100f46109b1565b91165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f52602052602060405f2054604051908152f35b5f80fd5b5f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5733156101ae5761016b346002546109d4565b600255335f525f60205260405f203481540190556040513481525f7fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef60203393a3005b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601f60248201527f45524332303a206d696e7420746f20746865207a65726f2061646472657373006044820152fd5b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761025061024661098e565b6024359033610b92565b602060405160018152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761029261098e565b60243590335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f2054918083106102d75761025092039033610a0e565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602560248201527f45524332303a2064656372656173656420616c6c6f77616e63652062656c6f7760448201527f207a65726f0000000000000000000000000000000000000000000000000000006064820152fd5b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576040515f600454908160011c60018316928315610544575b6020821084146105175781855284939081156104b7575060011461043d575b5003601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01681019067ffffffffffffffff8211818310176104105761040c82918260405282610946565b0390f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60045f90815291507f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b5b81831061049b57505081016020017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06103c0565b6020919350806001915483858801015201910190918392610467565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208581019190915291151560051b840190910191507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe090506103c0565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b90607f16906103a1565b3461012c5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5773ffffffffffffffffffffffffffffffffffffffff61059a61098e565b165f525f602052602060405f2054604051908152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576102506105ea61098e565b335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff82165f5260205261062360405f2060243590546109d4565b9033610a0e565b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c57602060405160128152f35b3461012c5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761069a61098e565b6106a26109b1565b6044359073ffffffffffffffffffffffffffffffffffffffff83165f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f2054927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff840361071c575b6102509350610b92565b828410610738576107338361025095033383610a0e565b610712565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f45524332303a20696e73756666696369656e7420616c6c6f77616e63650000006044820152fd5b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576020600254604051908152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761025061080b61098e565b6024359033610a0e565b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c575f600354908160011c6001831692831561093c575b6020821084146105175781855284939081156104b757506001146108c2575003601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01681019067ffffffffffffffff8211818310176104105761040c82918260405282610946565b60035f90815291507fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b5b81831061092057505081016020017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06103c0565b60209193508060019154838588010152019101909183926108ec565b90607f1690610858565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602060409481855280519182918282880152018686015e5f8582860101520116010190565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361012c57565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361012c57565b919082018092116109e157565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b73ffffffffffffffffffffffffffffffffffffffff16908115610b0f5773ffffffffffffffffffffffffffffffffffffffff16918215610a8b5760207f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92591835f526001825260405f20855f5282528060405f2055604051908152a3565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602260248201527f45524332303a20617070726f766520746f20746865207a65726f20616464726560448201527f73730000000000000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a0000000000000000000000000000000000000000000000000000000008152602060048201526024808201527f45524332303a20617070726f76652066726f6d20746865207a65726f2061646460448201527f72657373000000000000000000000000000000000000000000000000000000006064820152fd5b73ffffffffffffffffffffffffffffffffffffffff16908115610d325773ffffffffffffffffffffffffffffffffffffffff16918215610cae57815f525f60205260405f2054818110610c2a57817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f45524332303a207472616e7366657220616d6f756e742065786365656473206260448201527f616c616e636500000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602360248201527f45524332303a207472616e7366657220746f20746865207a65726f206164647260448201527f65737300000000000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602560248201527f45524332303a207472616e736665722066726f6d20746865207a65726f20616460448201527f64726573730000000000000000000000000000000000000000000000000000006064820152fdfea164736f6c6343000825000a",
}

// DevEther is an auto generated Go binding around an Ethereum contract.
type DevEther struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *DevEther) GetABI() abi.ABI {
	return c.abi
}

// NewDevEther creates a new instance of DevEther.
func NewDevEther() *DevEther {
	parsed, err := DevEtherMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &DevEther{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *DevEther) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devEther *DevEther) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := devEther.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devEther *DevEther) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return devEther.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devEther *DevEther) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := devEther.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devEther *DevEther) PackApprove(spender common.Address, amount *big.Int) []byte {
	enc, err := devEther.abi.Pack("approve", spender, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devEther *DevEther) TryPackApprove(spender common.Address, amount *big.Int) ([]byte, error) {
	return devEther.abi.Pack("approve", spender, amount)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devEther *DevEther) UnpackApprove(data []byte) (bool, error) {
	out, err := devEther.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devEther *DevEther) PackBalanceOf(account common.Address) []byte {
	enc, err := devEther.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devEther *DevEther) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return devEther.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devEther *DevEther) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := devEther.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() view returns(uint8)
func (devEther *DevEther) PackDecimals() []byte {
	enc, err := devEther.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() view returns(uint8)
func (devEther *DevEther) TryPackDecimals() ([]byte, error) {
	return devEther.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() view returns(uint8)
func (devEther *DevEther) UnpackDecimals(data []byte) (uint8, error) {
	out, err := devEther.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackDecreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa457c2d7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devEther *DevEther) PackDecreaseAllowance(spender common.Address, subtractedValue *big.Int) []byte {
	enc, err := devEther.abi.Pack("decreaseAllowance", spender, subtractedValue)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa457c2d7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devEther *DevEther) TryPackDecreaseAllowance(spender common.Address, subtractedValue *big.Int) ([]byte, error) {
	return devEther.abi.Pack("decreaseAllowance", spender, subtractedValue)
}

// UnpackDecreaseAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa457c2d7.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devEther *DevEther) UnpackDecreaseAllowance(data []byte) (bool, error) {
	out, err := devEther.abi.Unpack("decreaseAllowance", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0e30db0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deposit() payable returns()
func (devEther *DevEther) PackDeposit() []byte {
	enc, err := devEther.abi.Pack("deposit")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0e30db0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deposit() payable returns()
func (devEther *DevEther) TryPackDeposit() ([]byte, error) {
	return devEther.abi.Pack("deposit")
}

// PackIncreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39509351.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devEther *DevEther) PackIncreaseAllowance(spender common.Address, addedValue *big.Int) []byte {
	enc, err := devEther.abi.Pack("increaseAllowance", spender, addedValue)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIncreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39509351.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devEther *DevEther) TryPackIncreaseAllowance(spender common.Address, addedValue *big.Int) ([]byte, error) {
	return devEther.abi.Pack("increaseAllowance", spender, addedValue)
}

// UnpackIncreaseAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39509351.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devEther *DevEther) UnpackIncreaseAllowance(data []byte) (bool, error) {
	out, err := devEther.abi.Unpack("increaseAllowance", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (devEther *DevEther) PackName() []byte {
	enc, err := devEther.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (devEther *DevEther) TryPackName() ([]byte, error) {
	return devEther.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (devEther *DevEther) UnpackName(data []byte) (string, error) {
	out, err := devEther.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (devEther *DevEther) PackSymbol() []byte {
	enc, err := devEther.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (devEther *DevEther) TryPackSymbol() ([]byte, error) {
	return devEther.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (devEther *DevEther) UnpackSymbol(data []byte) (string, error) {
	out, err := devEther.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (devEther *DevEther) PackTotalSupply() []byte {
	enc, err := devEther.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (devEther *DevEther) TryPackTotalSupply() ([]byte, error) {
	return devEther.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (devEther *DevEther) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := devEther.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devEther *DevEther) PackTransfer(to common.Address, amount *big.Int) []byte {
	enc, err := devEther.abi.Pack("transfer", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devEther *DevEther) TryPackTransfer(to common.Address, amount *big.Int) ([]byte, error) {
	return devEther.abi.Pack("transfer", to, amount)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devEther *DevEther) UnpackTransfer(data []byte) (bool, error) {
	out, err := devEther.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devEther *DevEther) PackTransferFrom(from common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := devEther.abi.Pack("transferFrom", from, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devEther *DevEther) TryPackTransferFrom(from common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return devEther.abi.Pack("transferFrom", from, to, amount)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devEther *DevEther) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := devEther.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// DevEtherApproval represents a Approval event raised by the DevEther contract.
type DevEtherApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const DevEtherApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (DevEtherApproval) ContractEventName() string {
	return DevEtherApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (devEther *DevEther) UnpackApprovalEvent(log *types.Log) (*DevEtherApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != devEther.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(DevEtherApproval)
	if len(log.Data) > 0 {
		if err := devEther.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range devEther.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// DevEtherTransfer represents a Transfer event raised by the DevEther contract.
type DevEtherTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const DevEtherTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (DevEtherTransfer) ContractEventName() string {
	return DevEtherTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (devEther *DevEther) UnpackTransferEvent(log *types.Log) (*DevEtherTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != devEther.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(DevEtherTransfer)
	if len(log.Data) > 0 {
		if err := devEther.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range devEther.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// DevPausersMetaData contains all meta data concerning the DevPausers contract.
var DevPausersMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"isPauser\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"unpauser\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "DevPausers",
	Bin: "0x60a0806040523460285733608052610141908161002d8239608051818181607c015261010f0152f35b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816346fbf68e146100a4575063eab66d7a14610032575f80fd5b346100a0575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100a057602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f80fd5b346100a05760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100a0576004359073ffffffffffffffffffffffffffffffffffffffff82168092036100a05760209173ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016148152f3fea164736f6c6343000825000a",
}

// DevPausers is an auto generated Go binding around an Ethereum contract.
type DevPausers struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *DevPausers) GetABI() abi.ABI {
	return c.abi
}

// NewDevPausers creates a new instance of DevPausers.
func NewDevPausers() *DevPausers {
	parsed, err := DevPausersMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &DevPausers{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *DevPausers) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackIsPauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46fbf68e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isPauser(address account) view returns(bool)
func (devPausers *DevPausers) PackIsPauser(account common.Address) []byte {
	enc, err := devPausers.abi.Pack("isPauser", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsPauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46fbf68e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isPauser(address account) view returns(bool)
func (devPausers *DevPausers) TryPackIsPauser(account common.Address) ([]byte, error) {
	return devPausers.abi.Pack("isPauser", account)
}

// UnpackIsPauser is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x46fbf68e.
//
// Solidity: function isPauser(address account) view returns(bool)
func (devPausers *DevPausers) UnpackIsPauser(data []byte) (bool, error) {
	out, err := devPausers.abi.Unpack("isPauser", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackUnpauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeab66d7a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unpauser() view returns(address)
func (devPausers *DevPausers) PackUnpauser() []byte {
	enc, err := devPausers.abi.Pack("unpauser")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnpauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeab66d7a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unpauser() view returns(address)
func (devPausers *DevPausers) TryPackUnpauser() ([]byte, error) {
	return devPausers.abi.Pack("unpauser")
}

// UnpackUnpauser is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xeab66d7a.
//
// Solidity: function unpauser() view returns(address)
func (devPausers *DevPausers) UnpackUnpauser(data []byte) (common.Address, error) {
	out, err := devPausers.abi.Unpack("unpauser", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// DevStrategyMetaData contains all meta data concerning the DevStrategy contract.
var DevStrategyMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"manager\",\"type\":\"address\"},{\"internalType\":\"contractIERC20\",\"name\":\"token\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NotStrategyManager\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongToken\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"deposit\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"shares\",\"type\":\"uint256\"}],\"name\":\"sharesToUnderlyingView\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalShares\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"underlyingToken\",\"outputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"recipient\",\"type\":\"address\"},{\"internalType\":\"contractIERC20\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"shares\",\"type\":\"uint256\"}],\"name\":\"withdraw\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "DevStrategy",
	Bin: "0x60c03461009f57601f61078438819003918201601f19168301916001600160401b038311848410176100a357808492604094855283398101031261009f578051906001600160a01b038216820361009f57602001516001600160a01b038116810361009f5760a0526080526040516106cc90816100b8823960805181818160e00152610457015260a05181818161011d0152818161049401526105550152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c9081632495a5991461050d575080633a98ef39146104d357806347e7ef24146103ec5780637a8b2637146103b15763d9caed1214610053575f80fd5b346102f65760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102f65760043573ffffffffffffffffffffffffffffffffffffffff81168091036102f6576024359073ffffffffffffffffffffffffffffffffffffffff82168092036102f6576044359073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001633036103895773ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168303610361575f54828103908111610334575f91829182556040519360208501917fa9059cbb000000000000000000000000000000000000000000000000000000008352602486015260448501526044845261019a606485610579565b604051936101a9604086610579565b602085527f5361666545524332303a206c6f772d6c6576656c2063616c6c206661696c65646020860152519082865af13d15610327573d9067ffffffffffffffff82116102fa576102399360207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f850116019261022b6040519485610579565b83523d5f602085013e6105ba565b80519081159182156102d3575b50501561024f57005b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602a60248201527f5361666545524332303a204552433230206f7065726174696f6e20646964206e60448201527f6f742073756363656564000000000000000000000000000000000000000000006064820152fd5b81925090602091810103126102f6576020015180151581036102f6575f80610246565b5f80fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b91610239926060916105ba565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7fa0f3feea000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f11d13292000000000000000000000000000000000000000000000000000000005f5260045ffd5b346102f65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102f65760206040516004358152f35b346102f65760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102f65760043573ffffffffffffffffffffffffffffffffffffffff81168091036102f6576024359073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001633036103895773ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001603610361575f5490808201809211610334576020915f55604051908152f35b346102f6575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102f65760205f54604051908152f35b346102f6575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102f65760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176102fa57604052565b9192901561063557508151156105ce575090565b3b156105d75790565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b8251909150156106485750805190602001fd5b60446020917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f6040519485937f08c379a00000000000000000000000000000000000000000000000000000000085528160048601528051918291826024880152018686015e5f85828601015201168101030190fdfea164736f6c6343000825000a",
}

// DevStrategy is an auto generated Go binding around an Ethereum contract.
type DevStrategy struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *DevStrategy) GetABI() abi.ABI {
	return c.abi
}

// NewDevStrategy creates a new instance of DevStrategy.
func NewDevStrategy() *DevStrategy {
	parsed, err := DevStrategyMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &DevStrategy{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *DevStrategy) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address manager, address token) returns()
func (devStrategy *DevStrategy) PackConstructor(manager common.Address, token common.Address) []byte {
	enc, err := devStrategy.abi.Pack("", manager, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47e7ef24.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deposit(address token, uint256 amount) returns(uint256)
func (devStrategy *DevStrategy) PackDeposit(token common.Address, amount *big.Int) []byte {
	enc, err := devStrategy.abi.Pack("deposit", token, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47e7ef24.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deposit(address token, uint256 amount) returns(uint256)
func (devStrategy *DevStrategy) TryPackDeposit(token common.Address, amount *big.Int) ([]byte, error) {
	return devStrategy.abi.Pack("deposit", token, amount)
}

// UnpackDeposit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x47e7ef24.
//
// Solidity: function deposit(address token, uint256 amount) returns(uint256)
func (devStrategy *DevStrategy) UnpackDeposit(data []byte) (*big.Int, error) {
	out, err := devStrategy.abi.Unpack("deposit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSharesToUnderlyingView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a8b2637.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sharesToUnderlyingView(uint256 shares) pure returns(uint256)
func (devStrategy *DevStrategy) PackSharesToUnderlyingView(shares *big.Int) []byte {
	enc, err := devStrategy.abi.Pack("sharesToUnderlyingView", shares)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSharesToUnderlyingView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a8b2637.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sharesToUnderlyingView(uint256 shares) pure returns(uint256)
func (devStrategy *DevStrategy) TryPackSharesToUnderlyingView(shares *big.Int) ([]byte, error) {
	return devStrategy.abi.Pack("sharesToUnderlyingView", shares)
}

// UnpackSharesToUnderlyingView is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7a8b2637.
//
// Solidity: function sharesToUnderlyingView(uint256 shares) pure returns(uint256)
func (devStrategy *DevStrategy) UnpackSharesToUnderlyingView(data []byte) (*big.Int, error) {
	out, err := devStrategy.abi.Unpack("sharesToUnderlyingView", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTotalShares is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a98ef39.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalShares() view returns(uint256)
func (devStrategy *DevStrategy) PackTotalShares() []byte {
	enc, err := devStrategy.abi.Pack("totalShares")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalShares is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a98ef39.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalShares() view returns(uint256)
func (devStrategy *DevStrategy) TryPackTotalShares() ([]byte, error) {
	return devStrategy.abi.Pack("totalShares")
}

// UnpackTotalShares is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3a98ef39.
//
// Solidity: function totalShares() view returns(uint256)
func (devStrategy *DevStrategy) UnpackTotalShares(data []byte) (*big.Int, error) {
	out, err := devStrategy.abi.Unpack("totalShares", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackUnderlyingToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2495a599.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function underlyingToken() view returns(address)
func (devStrategy *DevStrategy) PackUnderlyingToken() []byte {
	enc, err := devStrategy.abi.Pack("underlyingToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnderlyingToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2495a599.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function underlyingToken() view returns(address)
func (devStrategy *DevStrategy) TryPackUnderlyingToken() ([]byte, error) {
	return devStrategy.abi.Pack("underlyingToken")
}

// UnpackUnderlyingToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2495a599.
//
// Solidity: function underlyingToken() view returns(address)
func (devStrategy *DevStrategy) UnpackUnderlyingToken(data []byte) (common.Address, error) {
	out, err := devStrategy.abi.Unpack("underlyingToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(address recipient, address token, uint256 shares) returns()
func (devStrategy *DevStrategy) PackWithdraw(recipient common.Address, token common.Address, shares *big.Int) []byte {
	enc, err := devStrategy.abi.Pack("withdraw", recipient, token, shares)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(address recipient, address token, uint256 shares) returns()
func (devStrategy *DevStrategy) TryPackWithdraw(recipient common.Address, token common.Address, shares *big.Int) ([]byte, error) {
	return devStrategy.abi.Pack("withdraw", recipient, token, shares)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (devStrategy *DevStrategy) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], devStrategy.abi.Errors["NotStrategyManager"].ID.Bytes()[:4]) {
		return devStrategy.UnpackNotStrategyManagerError(raw[4:])
	}
	if bytes.Equal(raw[:4], devStrategy.abi.Errors["WrongToken"].ID.Bytes()[:4]) {
		return devStrategy.UnpackWrongTokenError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// DevStrategyNotStrategyManager represents a NotStrategyManager error raised by the DevStrategy contract.
type DevStrategyNotStrategyManager struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotStrategyManager()
func DevStrategyNotStrategyManagerErrorID() common.Hash {
	return common.HexToHash("0x11d13292c2d5831ee16983c55be3e424629537ed23d9e2d8d23623b7454eb7b2")
}

// UnpackNotStrategyManagerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotStrategyManager()
func (devStrategy *DevStrategy) UnpackNotStrategyManagerError(raw []byte) (*DevStrategyNotStrategyManager, error) {
	out := new(DevStrategyNotStrategyManager)
	if err := devStrategy.abi.UnpackIntoInterface(out, "NotStrategyManager", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// DevStrategyWrongToken represents a WrongToken error raised by the DevStrategy contract.
type DevStrategyWrongToken struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongToken()
func DevStrategyWrongTokenErrorID() common.Hash {
	return common.HexToHash("0xa0f3feeaabce3a017a67268f2958fa4f59faff4f1ee587bd19266dff1c4ad552")
}

// UnpackWrongTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongToken()
func (devStrategy *DevStrategy) UnpackWrongTokenError(raw []byte) (*DevStrategyWrongToken, error) {
	out := new(DevStrategyWrongToken)
	if err := devStrategy.abi.UnpackIntoInterface(out, "WrongToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// DevTokenMetaData contains all meta data concerning the DevToken contract.
var DevTokenMetaData = bind.MetaData{
	ABI: "[{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"allowance\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"subtractedValue\",\"type\":\"uint256\"}],\"name\":\"decreaseAllowance\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"addedValue\",\"type\":\"uint256\"}],\"name\":\"increaseAllowance\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"mint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"transfer\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "DevToken",
	Bin: "0x60806040523461032d57604080519081016001600160401b03811182821017610235576040908152600c82526b4465766e6574207374616b6560a01b602083015280519081016001600160401b038111828210176102355760405260058152645354414b4560d81b602082015281516001600160401b03811161023557600354600181811c91168015610323575b602082101461021757601f81116102b5575b50602092601f821160011461025457928192935f92610249575b50508160011b915f199060031b1c1916176003555b80516001600160401b03811161023557600454600181811c9116801561022b575b602082101461021757601f81116101a9575b50602091601f8211600114610149579181925f9261013e575b50508160011b915f199060031b1c1916176004555b604051610de890816103328239f35b015190505f8061011a565b601f1982169260045f52805f20915f5b85811061019157508360019510610179575b505050811b0160045561012f565b01515f1960f88460031b161c191690555f808061016b565b91926020600181928685015181550194019201610159565b818111156101015760045f52601f820160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b6020841061020f575b81601f9101920160051c03905f5b828110610202575050610101565b5f828201556001016101f4565b5f91506101e6565b634e487b7160e01b5f52602260045260245ffd5b90607f16906100ef565b634e487b7160e01b5f52604160045260245ffd5b015190505f806100b9565b601f1982169360035f52805f20915f5b86811061029d5750836001959610610285575b505050811b016003556100ce565b01515f1960f88460031b161c191690555f8080610277565b91926020600181928685015181550194019201610264565b8181111561009f5760035f52601f820160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b6020841061031b575b81601f9101920160051c03905f5b82811061030e57505061009f565b5f82820155600101610300565b5f91506102f2565b90607f169061008d565b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816306fdde031461083a57508063095ea7b3146107f657806318160ddd146107bb57806323b872dd14610688578063313ce5671461064f57806339509351146105d557806340c10f19146104d457806370a082311461047257806395d89b411461027f578063a457c2d71461017f578063a9059cbb146101305763dd62ed3e146100a0575f80fd5b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576100d76109b3565b73ffffffffffffffffffffffffffffffffffffffff6100f46109d6565b91165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f52602052602060405f2054604051908152f35b5f80fd5b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761017461016a6109b3565b6024359033610bb7565b602060405160018152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576101b66109b3565b60243590335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f2054918083106101fb5761017492039033610a33565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602560248201527f45524332303a2064656372656173656420616c6c6f77616e63652062656c6f7760448201527f207a65726f0000000000000000000000000000000000000000000000000000006064820152fd5b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576040515f600454908160011c60018316928315610468575b60208210841461043b5781855284939081156103db5750600114610361575b5003601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01681019067ffffffffffffffff821181831017610334576103308291826040528261096b565b0390f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60045f90815291507f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b5b8183106103bf57505081016020017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06102e4565b602091935080600191548385880101520191019091839261038b565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208581019190915291151560051b840190910191507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe090506102e4565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b90607f16906102c5565b3461012c5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5773ffffffffffffffffffffffffffffffffffffffff6104be6109b3565b165f525f602052602060405f2054604051908152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761050b6109b3565b73ffffffffffffffffffffffffffffffffffffffff166024358115610577577fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef60208261055b5f946002546109f9565b60025584845283825260408420818154019055604051908152a3005b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601f60248201527f45524332303a206d696e7420746f20746865207a65726f2061646472657373006044820152fd5b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c5761017461060f6109b3565b335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff82165f5260205261064860405f2060243590546109f9565b9033610a33565b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c57602060405160128152f35b3461012c5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576106bf6109b3565b6106c76109d6565b6044359073ffffffffffffffffffffffffffffffffffffffff83165f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f2054927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8403610741575b6101749350610bb7565b82841061075d576107588361017495033383610a33565b610737565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f45524332303a20696e73756666696369656e7420616c6c6f77616e63650000006044820152fd5b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576020600254604051908152f35b3461012c5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c576101746108306109b3565b6024359033610a33565b3461012c575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261012c575f600354908160011c60018316928315610961575b60208210841461043b5781855284939081156103db57506001146108e7575003601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01681019067ffffffffffffffff821181831017610334576103308291826040528261096b565b60035f90815291507fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b5b81831061094557505081016020017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06102e4565b6020919350806001915483858801015201910190918392610911565b90607f169061087d565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602060409481855280519182918282880152018686015e5f8582860101520116010190565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361012c57565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361012c57565b91908201809211610a0657565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b73ffffffffffffffffffffffffffffffffffffffff16908115610b345773ffffffffffffffffffffffffffffffffffffffff16918215610ab05760207f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92591835f526001825260405f20855f5282528060405f2055604051908152a3565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602260248201527f45524332303a20617070726f766520746f20746865207a65726f20616464726560448201527f73730000000000000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a0000000000000000000000000000000000000000000000000000000008152602060048201526024808201527f45524332303a20617070726f76652066726f6d20746865207a65726f2061646460448201527f72657373000000000000000000000000000000000000000000000000000000006064820152fd5b73ffffffffffffffffffffffffffffffffffffffff16908115610d575773ffffffffffffffffffffffffffffffffffffffff16918215610cd357815f525f60205260405f2054818110610c4f57817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f45524332303a207472616e7366657220616d6f756e742065786365656473206260448201527f616c616e636500000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602360248201527f45524332303a207472616e7366657220746f20746865207a65726f206164647260448201527f65737300000000000000000000000000000000000000000000000000000000006064820152fd5b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602560248201527f45524332303a207472616e736665722066726f6d20746865207a65726f20616460448201527f64726573730000000000000000000000000000000000000000000000000000006064820152fdfea164736f6c6343000825000a",
}

// DevToken is an auto generated Go binding around an Ethereum contract.
type DevToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *DevToken) GetABI() abi.ABI {
	return c.abi
}

// NewDevToken creates a new instance of DevToken.
func NewDevToken() *DevToken {
	parsed, err := DevTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &DevToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *DevToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devToken *DevToken) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := devToken.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devToken *DevToken) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return devToken.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (devToken *DevToken) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := devToken.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devToken *DevToken) PackApprove(spender common.Address, amount *big.Int) []byte {
	enc, err := devToken.abi.Pack("approve", spender, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devToken *DevToken) TryPackApprove(spender common.Address, amount *big.Int) ([]byte, error) {
	return devToken.abi.Pack("approve", spender, amount)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (devToken *DevToken) UnpackApprove(data []byte) (bool, error) {
	out, err := devToken.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devToken *DevToken) PackBalanceOf(account common.Address) []byte {
	enc, err := devToken.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devToken *DevToken) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return devToken.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (devToken *DevToken) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := devToken.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() view returns(uint8)
func (devToken *DevToken) PackDecimals() []byte {
	enc, err := devToken.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() view returns(uint8)
func (devToken *DevToken) TryPackDecimals() ([]byte, error) {
	return devToken.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() view returns(uint8)
func (devToken *DevToken) UnpackDecimals(data []byte) (uint8, error) {
	out, err := devToken.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackDecreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa457c2d7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devToken *DevToken) PackDecreaseAllowance(spender common.Address, subtractedValue *big.Int) []byte {
	enc, err := devToken.abi.Pack("decreaseAllowance", spender, subtractedValue)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa457c2d7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devToken *DevToken) TryPackDecreaseAllowance(spender common.Address, subtractedValue *big.Int) ([]byte, error) {
	return devToken.abi.Pack("decreaseAllowance", spender, subtractedValue)
}

// UnpackDecreaseAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa457c2d7.
//
// Solidity: function decreaseAllowance(address spender, uint256 subtractedValue) returns(bool)
func (devToken *DevToken) UnpackDecreaseAllowance(data []byte) (bool, error) {
	out, err := devToken.abi.Unpack("decreaseAllowance", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIncreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39509351.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devToken *DevToken) PackIncreaseAllowance(spender common.Address, addedValue *big.Int) []byte {
	enc, err := devToken.abi.Pack("increaseAllowance", spender, addedValue)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIncreaseAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39509351.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devToken *DevToken) TryPackIncreaseAllowance(spender common.Address, addedValue *big.Int) ([]byte, error) {
	return devToken.abi.Pack("increaseAllowance", spender, addedValue)
}

// UnpackIncreaseAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39509351.
//
// Solidity: function increaseAllowance(address spender, uint256 addedValue) returns(bool)
func (devToken *DevToken) UnpackIncreaseAllowance(data []byte) (bool, error) {
	out, err := devToken.abi.Unpack("increaseAllowance", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (devToken *DevToken) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := devToken.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (devToken *DevToken) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return devToken.abi.Pack("mint", to, amount)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (devToken *DevToken) PackName() []byte {
	enc, err := devToken.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (devToken *DevToken) TryPackName() ([]byte, error) {
	return devToken.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (devToken *DevToken) UnpackName(data []byte) (string, error) {
	out, err := devToken.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (devToken *DevToken) PackSymbol() []byte {
	enc, err := devToken.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (devToken *DevToken) TryPackSymbol() ([]byte, error) {
	return devToken.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (devToken *DevToken) UnpackSymbol(data []byte) (string, error) {
	out, err := devToken.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (devToken *DevToken) PackTotalSupply() []byte {
	enc, err := devToken.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (devToken *DevToken) TryPackTotalSupply() ([]byte, error) {
	return devToken.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (devToken *DevToken) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := devToken.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devToken *DevToken) PackTransfer(to common.Address, amount *big.Int) []byte {
	enc, err := devToken.abi.Pack("transfer", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devToken *DevToken) TryPackTransfer(to common.Address, amount *big.Int) ([]byte, error) {
	return devToken.abi.Pack("transfer", to, amount)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (devToken *DevToken) UnpackTransfer(data []byte) (bool, error) {
	out, err := devToken.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devToken *DevToken) PackTransferFrom(from common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := devToken.abi.Pack("transferFrom", from, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devToken *DevToken) TryPackTransferFrom(from common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return devToken.abi.Pack("transferFrom", from, to, amount)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (devToken *DevToken) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := devToken.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// DevTokenApproval represents a Approval event raised by the DevToken contract.
type DevTokenApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const DevTokenApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (DevTokenApproval) ContractEventName() string {
	return DevTokenApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (devToken *DevToken) UnpackApprovalEvent(log *types.Log) (*DevTokenApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != devToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(DevTokenApproval)
	if len(log.Data) > 0 {
		if err := devToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range devToken.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// DevTokenTransfer represents a Transfer event raised by the DevToken contract.
type DevTokenTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const DevTokenTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (DevTokenTransfer) ContractEventName() string {
	return DevTokenTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (devToken *DevToken) UnpackTransferEvent(log *types.Log) (*DevTokenTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != devToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(DevTokenTransfer)
	if len(log.Data) > 0 {
		if err := devToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range devToken.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// MarginDeskMetaData contains all meta data concerning the MarginDesk contract.
var MarginDeskMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIPulse\",\"name\":\"pulse\",\"type\":\"address\"},{\"internalType\":\"contractAgentRegistry\",\"name\":\"registry\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"agent\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"fallback_\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"grace\",\"type\":\"uint64\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NotInCharge\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnknownAgent\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"position\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"by\",\"type\":\"address\"}],\"name\":\"MarginCalled\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"fallbackInCharge\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"position\",\"type\":\"uint256\"}],\"name\":\"marginCall\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "MarginDesk",
	Bin: "0x61018080604052346101905760c08161073f803803809161002082856101a7565b833981010312610190578051906001600160a01b03821682036101905760208101516001600160a01b0381169283820361019057604083015191610066606085016101de565b60a0610074608087016101de565b950151946001600160401b0386168603610190576040956101605261014052610120528260c05260a0526080526024825180948193634ce9fcef60e11b835260048301525afa801561019c575f915f9161014a575b506101005260e08190526001600160a01b03161561013b5760405161054c90816101f382396080518161033b015260a05181610276015260c0518161020e015260e051816102c1015261010051816104b20152610120518160750152610140518161010d015261016051816103940152f35b630df2949d60e01b5f5260045ffd5b9150506040813d604011610194575b81610166604093836101a7565b81010312610190576020610179826101de565b9101519062ffffff8216820361019057905f6100c9565b5f80fd5b3d9150610159565b6040513d5f823e3d90fd5b601f909101601f19168101906001600160401b038211908210176101ca57604052565b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036101905756fe60806040526004361015610011575f80fd5b5f3560e01c806364b82ff2146101475763dedeaae61461002f575f80fd5b346101435760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101435773ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016331480156100f5575b156100cd57336004357ff2a6642007f8bf1185ad5573950db6e392045ec4cd74faa740b07181688d189c5f80a3005b7fc4e1b85f000000000000000000000000000000000000000000000000000000005f5260045ffd5b5073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163314801561009e575061013e61020c565b61009e565b5f80fd5b34610143575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261014357602061017f61020c565b6040519015158152f35b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176101ca57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b519067ffffffffffffffff8216820361014357565b7f00000000000000000000000000000000000000000000000000000000000000006040517f99d3f9de00000000000000000000000000000000000000000000000000000000815281600482015260408160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa908115610499575f905f926104dc575b5073ffffffffffffffffffffffffffffffffffffffff807f000000000000000000000000000000000000000000000000000000000000000016911614908115916104a9575b506104a457604051907fad35efd4000000000000000000000000000000000000000000000000000000008252600482015260808160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa8015610499575f5f925f92610432575b50600381101561040557600214918261038557505090565b90915067ffffffffffffffff807f00000000000000000000000000000000000000000000000000000000000000001691160167ffffffffffffffff81116103d85767ffffffffffffffff80911691161190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b925050506080813d608011610491575b8161044f60809383610189565b8101031261014357805160038110156101435761046e602083016101f7565b90606061047d604085016101f7565b93015180151503610143579091905f61036d565b3d9150610442565b6040513d5f823e3d90fd5b505f90565b905062ffffff807f000000000000000000000000000000000000000000000000000000000000000016911614155f6102ed565b9150506040813d604011610537575b816104f860409383610189565b810103126101435780519073ffffffffffffffffffffffffffffffffffffffff8216820361014357602001519062ffffff82168203610143575f6102a8565b3d91506104eb56fea164736f6c6343000825000a",
}

// MarginDesk is an auto generated Go binding around an Ethereum contract.
type MarginDesk struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *MarginDesk) GetABI() abi.ABI {
	return c.abi
}

// NewMarginDesk creates a new instance of MarginDesk.
func NewMarginDesk() *MarginDesk {
	parsed, err := MarginDeskMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &MarginDesk{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *MarginDesk) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pulse, address registry, uint256 agentId, address agent, address fallback_, uint64 grace) returns()
func (marginDesk *MarginDesk) PackConstructor(pulse common.Address, registry common.Address, agentId *big.Int, agent common.Address, fallback_ common.Address, grace uint64) []byte {
	enc, err := marginDesk.abi.Pack("", pulse, registry, agentId, agent, fallback_, grace)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackFallbackInCharge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x64b82ff2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fallbackInCharge() view returns(bool)
func (marginDesk *MarginDesk) PackFallbackInCharge() []byte {
	enc, err := marginDesk.abi.Pack("fallbackInCharge")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFallbackInCharge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x64b82ff2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fallbackInCharge() view returns(bool)
func (marginDesk *MarginDesk) TryPackFallbackInCharge() ([]byte, error) {
	return marginDesk.abi.Pack("fallbackInCharge")
}

// UnpackFallbackInCharge is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x64b82ff2.
//
// Solidity: function fallbackInCharge() view returns(bool)
func (marginDesk *MarginDesk) UnpackFallbackInCharge(data []byte) (bool, error) {
	out, err := marginDesk.abi.Unpack("fallbackInCharge", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMarginCall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdedeaae6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marginCall(uint256 position) returns()
func (marginDesk *MarginDesk) PackMarginCall(position *big.Int) []byte {
	enc, err := marginDesk.abi.Pack("marginCall", position)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarginCall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdedeaae6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marginCall(uint256 position) returns()
func (marginDesk *MarginDesk) TryPackMarginCall(position *big.Int) ([]byte, error) {
	return marginDesk.abi.Pack("marginCall", position)
}

// MarginDeskMarginCalled represents a MarginCalled event raised by the MarginDesk contract.
type MarginDeskMarginCalled struct {
	Position *big.Int
	By       common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const MarginDeskMarginCalledEventName = "MarginCalled"

// ContractEventName returns the user-defined event name.
func (MarginDeskMarginCalled) ContractEventName() string {
	return MarginDeskMarginCalledEventName
}

// UnpackMarginCalledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarginCalled(uint256 indexed position, address indexed by)
func (marginDesk *MarginDesk) UnpackMarginCalledEvent(log *types.Log) (*MarginDeskMarginCalled, error) {
	event := "MarginCalled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != marginDesk.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarginDeskMarginCalled)
	if len(log.Data) > 0 {
		if err := marginDesk.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range marginDesk.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (marginDesk *MarginDesk) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], marginDesk.abi.Errors["NotInCharge"].ID.Bytes()[:4]) {
		return marginDesk.UnpackNotInChargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], marginDesk.abi.Errors["UnknownAgent"].ID.Bytes()[:4]) {
		return marginDesk.UnpackUnknownAgentError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MarginDeskNotInCharge represents a NotInCharge error raised by the MarginDesk contract.
type MarginDeskNotInCharge struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotInCharge()
func MarginDeskNotInChargeErrorID() common.Hash {
	return common.HexToHash("0xc4e1b85fb25a9fcc41b0d6cb6e7e404d156f5be659d4900d7ae628278618aa16")
}

// UnpackNotInChargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotInCharge()
func (marginDesk *MarginDesk) UnpackNotInChargeError(raw []byte) (*MarginDeskNotInCharge, error) {
	out := new(MarginDeskNotInCharge)
	if err := marginDesk.abi.UnpackIntoInterface(out, "NotInCharge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarginDeskUnknownAgent represents a UnknownAgent error raised by the MarginDesk contract.
type MarginDeskUnknownAgent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownAgent()
func MarginDeskUnknownAgentErrorID() common.Hash {
	return common.HexToHash("0x0df2949dfb5f5c43776c6fef772fa9e600e31a35c0046c23c32a538c0f599c14")
}

// UnpackUnknownAgentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownAgent()
func (marginDesk *MarginDesk) UnpackUnknownAgentError(raw []byte) (*MarginDeskUnknownAgent, error) {
	out := new(MarginDeskUnknownAgent)
	if err := marginDesk.abi.UnpackIntoInterface(out, "UnknownAgent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PlaceholderMetaData contains all meta data concerning the Placeholder contract.
var PlaceholderMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "Placeholder",
	Bin: "0x608080604052346013576010908160188239f35b5f80fdfe5f80fdfea164736f6c6343000825000a",
}

// Placeholder is an auto generated Go binding around an Ethereum contract.
type Placeholder struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Placeholder) GetABI() abi.ABI {
	return c.abi
}

// NewPlaceholder creates a new instance of Placeholder.
func NewPlaceholder() *Placeholder {
	parsed, err := PlaceholderMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Placeholder{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Placeholder) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// ProxyAdminMetaData contains all meta data concerning the ProxyAdmin contract.
var ProxyAdminMetaData = bind.MetaData{
	ABI: "[{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"contractITransparentUpgradeableProxy\",\"name\":\"proxy\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"newAdmin\",\"type\":\"address\"}],\"name\":\"changeProxyAdmin\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"contractITransparentUpgradeableProxy\",\"name\":\"proxy\",\"type\":\"address\"}],\"name\":\"getProxyAdmin\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"contractITransparentUpgradeableProxy\",\"name\":\"proxy\",\"type\":\"address\"}],\"name\":\"getProxyImplementation\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"contractITransparentUpgradeableProxy\",\"name\":\"proxy\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"implementation\",\"type\":\"address\"}],\"name\":\"upgrade\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"contractITransparentUpgradeableProxy\",\"name\":\"proxy\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"implementation\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"upgradeAndCall\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"}]",
	ID:  "ProxyAdmin",
	Bin: "0x608080604052346059575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3610916908161005e8239f35b5f80fdfe6080806040526004361015610012575f80fd5b5f905f3560e01c908163204e1c7a1461069457508063715018a6146105fa5780637eff275e1461051b5780638da5cb5b146104ca5780639623609d1461035c57806399a88ec41461027a578063f2fde38b146101345763f3b7dead14610076575f80fd5b346101315760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610131578080600473ffffffffffffffffffffffffffffffffffffffff6100c6610742565b16604051907ff851a4400000000000000000000000000000000000000000000000000000000082525afa906100f9610830565b911561013157602073ffffffffffffffffffffffffffffffffffffffff6101288483808251830101910161085f565b16604051908152f35b80fd5b50346101315760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101315773ffffffffffffffffffffffffffffffffffffffff610181610742565b61018961088b565b1680156101f65773ffffffffffffffffffffffffffffffffffffffff8254827fffffffffffffffffffffffff00000000000000000000000000000000000000008216178455167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08380a380f35b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f4f776e61626c653a206e6577206f776e657220697320746865207a65726f206160448201527f64647265737300000000000000000000000000000000000000000000000000006064820152fd5b50346101315760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261013157806102b3610742565b73ffffffffffffffffffffffffffffffffffffffff6102d0610765565b916102d961088b565b1690813b156103585773ffffffffffffffffffffffffffffffffffffffff602484928360405195869485937f3659cfe60000000000000000000000000000000000000000000000000000000085521660048401525af1801561034d5761033c5750f35b8161034691610788565b6101315780f35b6040513d84823e3d90fd5b5050fd5b5060607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101315780610390610742565b610398610765565b6044359167ffffffffffffffff83116104c557366023840112156104c5578260040135926103c5846107f6565b916103d36040519384610788565b848352602083019436602482850101116104c1576020818892602473ffffffffffffffffffffffffffffffffffffffff960189378501015261041361088b565b16803b156104bd5773ffffffffffffffffffffffffffffffffffffffff606486947fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f604051988997889687957f4f1ef286000000000000000000000000000000000000000000000000000000008752166004860152604060248601525180918160448701528686015e888582860101520116810103019134905af1801561034d5761033c5750f35b8480fd5b8680fd5b505050fd5b503461013157807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101315773ffffffffffffffffffffffffffffffffffffffff6020915416604051908152f35b50346105f65760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126105f657610553610742565b73ffffffffffffffffffffffffffffffffffffffff610570610765565b9161057961088b565b1690813b156105f65773ffffffffffffffffffffffffffffffffffffffff60245f928360405195869485937f8f2839700000000000000000000000000000000000000000000000000000000085521660048401525af180156105eb576105dd575080f35b6105e991505f90610788565b005b6040513d5f823e3d90fd5b5f80fd5b346105f6575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126105f65761063061088b565b5f73ffffffffffffffffffffffffffffffffffffffff81547fffffffffffffffffffffffff000000000000000000000000000000000000000081168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346105f65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126105f6575f6004819273ffffffffffffffffffffffffffffffffffffffff6106e5610742565b167f5c60da1b0000000000000000000000000000000000000000000000000000000082525afa610713610830565b90156105f65773ffffffffffffffffffffffffffffffffffffffff61012882602080809551830101910161085f565b6004359073ffffffffffffffffffffffffffffffffffffffff821682036105f657565b6024359073ffffffffffffffffffffffffffffffffffffffff821682036105f657565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176107c957604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b67ffffffffffffffff81116107c957601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b3d1561085a573d90610841826107f6565b9161084f6040519384610788565b82523d5f602084013e565b606090565b908160209103126105f6575173ffffffffffffffffffffffffffffffffffffffff811681036105f65790565b73ffffffffffffffffffffffffffffffffffffffff5f541633036108ab57565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602060248201527f4f776e61626c653a2063616c6c6572206973206e6f7420746865206f776e65726044820152fdfea164736f6c6343000825000a",
}

// ProxyAdmin is an auto generated Go binding around an Ethereum contract.
type ProxyAdmin struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ProxyAdmin) GetABI() abi.ABI {
	return c.abi
}

// NewProxyAdmin creates a new instance of ProxyAdmin.
func NewProxyAdmin() *ProxyAdmin {
	parsed, err := ProxyAdminMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ProxyAdmin{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ProxyAdmin) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackChangeProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7eff275e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function changeProxyAdmin(address proxy, address newAdmin) returns()
func (proxyAdmin *ProxyAdmin) PackChangeProxyAdmin(proxy common.Address, newAdmin common.Address) []byte {
	enc, err := proxyAdmin.abi.Pack("changeProxyAdmin", proxy, newAdmin)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackChangeProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7eff275e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function changeProxyAdmin(address proxy, address newAdmin) returns()
func (proxyAdmin *ProxyAdmin) TryPackChangeProxyAdmin(proxy common.Address, newAdmin common.Address) ([]byte, error) {
	return proxyAdmin.abi.Pack("changeProxyAdmin", proxy, newAdmin)
}

// PackGetProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3b7dead.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getProxyAdmin(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) PackGetProxyAdmin(proxy common.Address) []byte {
	enc, err := proxyAdmin.abi.Pack("getProxyAdmin", proxy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3b7dead.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getProxyAdmin(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) TryPackGetProxyAdmin(proxy common.Address) ([]byte, error) {
	return proxyAdmin.abi.Pack("getProxyAdmin", proxy)
}

// UnpackGetProxyAdmin is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf3b7dead.
//
// Solidity: function getProxyAdmin(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) UnpackGetProxyAdmin(data []byte) (common.Address, error) {
	out, err := proxyAdmin.abi.Unpack("getProxyAdmin", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetProxyImplementation is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x204e1c7a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getProxyImplementation(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) PackGetProxyImplementation(proxy common.Address) []byte {
	enc, err := proxyAdmin.abi.Pack("getProxyImplementation", proxy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetProxyImplementation is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x204e1c7a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getProxyImplementation(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) TryPackGetProxyImplementation(proxy common.Address) ([]byte, error) {
	return proxyAdmin.abi.Pack("getProxyImplementation", proxy)
}

// UnpackGetProxyImplementation is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x204e1c7a.
//
// Solidity: function getProxyImplementation(address proxy) view returns(address)
func (proxyAdmin *ProxyAdmin) UnpackGetProxyImplementation(data []byte) (common.Address, error) {
	out, err := proxyAdmin.abi.Unpack("getProxyImplementation", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (proxyAdmin *ProxyAdmin) PackOwner() []byte {
	enc, err := proxyAdmin.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (proxyAdmin *ProxyAdmin) TryPackOwner() ([]byte, error) {
	return proxyAdmin.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (proxyAdmin *ProxyAdmin) UnpackOwner(data []byte) (common.Address, error) {
	out, err := proxyAdmin.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (proxyAdmin *ProxyAdmin) PackRenounceOwnership() []byte {
	enc, err := proxyAdmin.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (proxyAdmin *ProxyAdmin) TryPackRenounceOwnership() ([]byte, error) {
	return proxyAdmin.abi.Pack("renounceOwnership")
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (proxyAdmin *ProxyAdmin) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := proxyAdmin.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (proxyAdmin *ProxyAdmin) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return proxyAdmin.abi.Pack("transferOwnership", newOwner)
}

// PackUpgrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99a88ec4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function upgrade(address proxy, address implementation) returns()
func (proxyAdmin *ProxyAdmin) PackUpgrade(proxy common.Address, implementation common.Address) []byte {
	enc, err := proxyAdmin.abi.Pack("upgrade", proxy, implementation)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpgrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99a88ec4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function upgrade(address proxy, address implementation) returns()
func (proxyAdmin *ProxyAdmin) TryPackUpgrade(proxy common.Address, implementation common.Address) ([]byte, error) {
	return proxyAdmin.abi.Pack("upgrade", proxy, implementation)
}

// PackUpgradeAndCall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9623609d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function upgradeAndCall(address proxy, address implementation, bytes data) payable returns()
func (proxyAdmin *ProxyAdmin) PackUpgradeAndCall(proxy common.Address, implementation common.Address, data []byte) []byte {
	enc, err := proxyAdmin.abi.Pack("upgradeAndCall", proxy, implementation, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpgradeAndCall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9623609d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function upgradeAndCall(address proxy, address implementation, bytes data) payable returns()
func (proxyAdmin *ProxyAdmin) TryPackUpgradeAndCall(proxy common.Address, implementation common.Address, data []byte) ([]byte, error) {
	return proxyAdmin.abi.Pack("upgradeAndCall", proxy, implementation, data)
}

// ProxyAdminOwnershipTransferred represents a OwnershipTransferred event raised by the ProxyAdmin contract.
type ProxyAdminOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ProxyAdminOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ProxyAdminOwnershipTransferred) ContractEventName() string {
	return ProxyAdminOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (proxyAdmin *ProxyAdmin) UnpackOwnershipTransferredEvent(log *types.Log) (*ProxyAdminOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != proxyAdmin.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ProxyAdminOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := proxyAdmin.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range proxyAdmin.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// PulseMetaData contains all meta data concerning the Pulse contract.
var PulseMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractQuorum\",\"name\":\"quorum\",\"type\":\"address\"},{\"internalType\":\"uint32\",\"name\":\"maxAgeRounds\",\"type\":\"uint32\"},{\"internalType\":\"contractTreasury\",\"name\":\"treasury\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"deposit\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"fee\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MaxAgeTooShort\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotRegistry\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"}],\"name\":\"RoundNotStarted\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"latest\",\"type\":\"uint32\"}],\"name\":\"RoundReported\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"}],\"name\":\"RoundTooOld\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongBase\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongPart\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongRegistryBlock\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroRoundLength\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"reached\",\"type\":\"uint32\"}],\"name\":\"PartApplied\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"absent\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"afterGap\",\"type\":\"bool\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"idle\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"previous\",\"type\":\"uint32\"}],\"name\":\"Reported\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"since\",\"type\":\"uint64\"}],\"name\":\"StatusChanged\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"QUORUM\",\"outputs\":[{\"internalType\":\"contractQuorum\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"REGISTRY\",\"outputs\":[{\"internalType\":\"contractAgentRegistry\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"registryBlock\",\"type\":\"uint64\"},{\"internalType\":\"bytes32\",\"name\":\"registryHash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"base\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"baseReached\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"observations\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"idle\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"changes\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Report\",\"name\":\"report\",\"type\":\"tuple\"}],\"name\":\"digestOf\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"head\",\"outputs\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"registryBlock\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"reached\",\"type\":\"uint32\"},{\"internalType\":\"uint40\",\"name\":\"observedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint40\",\"name\":\"resumedAt\",\"type\":\"uint40\"},{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Head\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"isAlive\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"maxAge\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"uint24\",\"name\":\"version\",\"type\":\"uint24\"}],\"name\":\"onVersion\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"firstId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"count\",\"type\":\"uint256\"}],\"name\":\"reported\",\"outputs\":[{\"internalType\":\"bytes\",\"name\":\"page\",\"type\":\"bytes\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"schedule\",\"outputs\":[{\"components\":[{\"internalType\":\"uint64\",\"name\":\"start\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"length\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"settle\",\"type\":\"uint32\"}],\"internalType\":\"structRounds.Schedule\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"statusOf\",\"outputs\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"since\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"updatedAt\",\"type\":\"uint64\"},{\"internalType\":\"bool\",\"name\":\"attested\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"firstId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"count\",\"type\":\"uint256\"}],\"name\":\"statuses\",\"outputs\":[{\"components\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"since\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"updatedAt\",\"type\":\"uint64\"},{\"internalType\":\"bool\",\"name\":\"attested\",\"type\":\"bool\"}],\"internalType\":\"structPulse.Reading[]\",\"name\":\"page\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"registryBlock\",\"type\":\"uint64\"},{\"internalType\":\"bytes32\",\"name\":\"registryHash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"base\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"baseReached\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"observations\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"idle\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"changes\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Report\",\"name\":\"report\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint256\",\"name\":\"absent\",\"type\":\"uint256\"},{\"internalType\":\"uint256[2]\",\"name\":\"sigma\",\"type\":\"uint256[2]\"},{\"internalType\":\"uint256[4]\",\"name\":\"keyG2\",\"type\":\"uint256[4]\"},{\"internalType\":\"uint256[]\",\"name\":\"roots\",\"type\":\"uint256[]\"}],\"internalType\":\"structQuorum.Certificate\",\"name\":\"certificate\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"changes\",\"type\":\"bytes\"},{\"internalType\":\"bytes32\",\"name\":\"next\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Part\",\"name\":\"part\",\"type\":\"tuple\"}],\"name\":\"submit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"bytes\",\"name\":\"changes\",\"type\":\"bytes\"},{\"internalType\":\"bytes32\",\"name\":\"next\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Part\",\"name\":\"part\",\"type\":\"tuple\"}],\"name\":\"submitPart\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Pulse",
	Bin: "0x61022080604052346103f05760a081614bbd80380380916100208285610417565b8339810103126103f0578051906001600160a01b0382168083036103f05761004a6020830161043a565b60408301516001600160a01b0381169291908390036103f057600490608060608601519501519260405190610080604083610417565b6008825260208201674175746f6e6f6d6560c01b8152604051926100a5604085610417565b6001845260606020850193603160f81b855260405197888092635830251360e11b82525afa958615610344575f96610381575b506020860163ffffffff81511615610372578651905160409097015163ffffffff90811660c05296871660a0526001600160401b031660805261011a8161044b565b61018052610127846105ed565b6101a052519020918261014052519020806101605246610100526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261019260c082610417565b51902060e052306101205216936001851115610363576101e0526040519261263f91828501916001600160401b0383118684101761034f57608094869461257e86393084526020840152604083015260608201520301905ff08015610344576101c0525f60408051610203816103fc565b828152826020820152015260018060401b03608051169063ffffffff60a0511691604063ffffffff60c051169181519061023c826103fc565b8152602081018590520152026001600160401b038116908103610330576102005270ffffffff0000000000000000000000000080196002541617600255604051611e4c908161073282396080518181816102240152610b38015260a0518181816101e90152610b67015260c05181610b8e015260e05181611d5c01526101005181611e1901526101205181611d2d01526101405181611dab01526101605181611dd101526101805181610d5f01526101a05181610d8801526101c051818181610f57015261124c01526101e05181818161030401526111e001526102005181818161026501528181610edb01526119370152f35b634e487b7160e01b5f52601160045260245ffd5b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b63fdab024360e01b5f5260045ffd5b63436ecdfb60e11b5f5260045ffd5b9095506060813d6060116103f4575b8161039d60609383610417565b810103126103f057604051906103b2826103fc565b80516001600160401b03811681036103f0576103e49160409184526103d96020820161043a565b60208501520161043a565b6040820152945f6100d8565b5f80fd5b3d9150610390565b606081019081106001600160401b0382111761034f57604052565b601f909101601f19168101906001600160401b0382119082101761034f57604052565b519063ffffffff821682036103f057565b908151602081105f146104c5575090601f815111610485576020815191015160208210610476571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b6001600160401b03811161034f575f54600181811c911680156105e3575b60208210146105cf57601f8111610591575b50602092601f821160011461053257928192935f92610527575b50508160011b915f199060031b1c1916175f5560ff90565b015190505f8061050f565b601f198216935f8052805f20915f5b8681106105795750836001959610610561575b505050811b015f5560ff90565b01515f1960f88460031b161c191690555f8080610554565b91926020600181928685015181550194019201610541565b818111156104f5575f805260205f20601f80840160051c809201920160051c03905f5b8281106105c25750506104f5565b5f828201556001016105b4565b634e487b7160e01b5f52602260045260245ffd5b90607f16906104e3565b908151602081105f14610618575090601f815111610485576020815191015160208210610476571790565b6001600160401b03811161034f57600154600181811c91168015610727575b60208210146105cf57601f81116106e8575b50602092601f821160011461068757928192935f9261067c575b50508160011b915f199060031b1c19161760015560ff90565b015190505f80610663565b601f1982169360015f52805f20915f5b8681106106d057508360019596106106b8575b505050811b0160015560ff90565b01515f1960f88460031b161c191690555f80806106aa565b91926020600181928685015181550194019201610697565b818111156106495760015f5260205f20601f80840160051c809201920160051c03905f5b82811061071a575050610649565b5f8282015560010161070c565b90607f169061063756fe6080806040526004361015610012575f80fd5b5f905f3560e01c90816306433b1b14611204575080632e80d9b61461119657806331fde04c146110785780635012aa9b14610eff578063687043c514610e9d5780637187844514610e5b57806384b0196e14610d295780638f7dcfa314610c53578063ad35efd414610bc6578063b0604a2614610ad3578063c4844fc8146109a1578063d3f596c0146108cb578063d84b23611461084c5763e61d1f02146100b8575f80fd5b346106fe577ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360161018081126106fe57610140136106fe57610144359067ffffffffffffffff82116106fe57813603916101007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8401126106fe57610164359067ffffffffffffffff82116106fe5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc83360301126106fe5761017c611535565b906101856115ea565b63ffffffff835116908163ffffffff61019c6115ea565b921611156108175750507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff63ffffffff6101d46115ea565b160163ffffffff81116107ea5763ffffffff807f00000000000000000000000000000000000000000000000000000000000000001691160267ffffffffffffffff81169081036107ea57610248907f000000000000000000000000000000000000000000000000000000000000000061188c565b916102516115ea565b4267ffffffffffffffff8516116107b857507f00000000000000000000000000000000000000000000000000000000000000009567ffffffffffffffff610298888661188c565b1642116102a36115ea565b90610786575060c082015160a4351480610760575b15610738576102c5611610565b67ffffffffffffffff80604085015116911610158061072a575b15610702576102ec611400565b9273ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001661032c6115ea565b916103356115fd565b823b156106fe5763ffffffff9081604051957fab71bc4c0000000000000000000000000000000000000000000000000000000087528960048801521660248601521660448401526080606484015280600401359384608485015260406024830160a486013760806064830160e48601377fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdd60e483013591018112156106fe57016024600482013591019167ffffffffffffffff82116106fe578160051b9182360384136106fe577f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9061010061016487015280610184870152116106fe57836101a4818481955f978484013781010301915afa80156106f3576106aa575b5063ffffffff826101009260ff67ffffffffffffffff6104a46106709a9b9c64ffffffffff60807f8b089ba608119942a84f894dc5bc8e611edbc74b76fee387753b6ca6c8927de69a01511661188c565b164211926104b06115ea565b898d64ff000000006104c0611627565b9164ffffffffff6104cf611610565b941690508815610695578c60c082965b8c604051916104ed836112f4565b16938482528a8716602083015267ffffffffffffffff881660408301528d6060830152608082015264ffffffffff881660a082015201527fffffffffffffffffffffffffffffffffffffff000000000000000000000000006cffffffffffffffff00000000006002549560281b169416179160201b16171760025570ffffffff000000000000000000000000007fffffffffffffffffffffffffffffff00000000ffffffffffffffffffffffffff60025416176002557affffffffff000000000000000000000000000000000000000000006002549160b01b16907fffffffffff00000000000000000000ffffffffffffffffffffffffffffffffff75ffffffffff00000000000000000000000000000000008c60881b169116171760025587600355846106196115ea565b946106226115fd565b908261062c611627565b945116956040519b8c5260208c015260408b01521660608901526101043560808901521660a08701523360c087015260e08601521692a282600401610124356119f9565b63ffffffff80821603610681578280f35b602461068f92013590611c60565b5f808280f35b8c60c064ffffffffff60a089015116966104df565b6106709596507f8b089ba608119942a84f894dc5bc8e611edbc74b76fee387753b6ca6c8927de692610100926106e55f63ffffffff94611359565b5f9897509093509150610453565b6040513d5f823e3d90fd5b5f80fd5b7f9f8bff90000000000000000000000000000000000000000000000000000000005f5260045ffd5b50610733611cda565b6102df565b7f04d4064e000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060c43563ffffffff8116908181036106fe575063ffffffff60608401511610156102b8565b63ffffffff907f6b495dbf000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b63ffffffff907f37b2a624000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b63ffffffff907ff6377140000000000000000000000000000000000000000000000000000000005f521660045260245260445ffd5b346106fe5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe576108866004356118ae565b51600381101561089e57602090600160405191148152f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b346106fe5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe5760043567ffffffffffffffff81116106fe5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc82360301126106fe576002549063ffffffff808360681c161461097957602461096e6109779364ffffffffff6004549160881c169084600401906119f9565b91013590611c60565b005b7fba0c1cce000000000000000000000000000000000000000000000000000000005f5260045ffd5b346106fe576109af36611270565b6109b88161151d565b916109c66040519384611359565b8183527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06109f38361151d565b015f5b818110610abc5750505f5b828110610a8b57836040518091602082016020835281518091526020604084019201905f5b818110610a34575050500390f35b919350916020608060019260608751610a4e8382516112e7565b67ffffffffffffffff85820151168584015267ffffffffffffffff6040820151166040840152015115156060820152019401910191849392610a26565b80610aa0610a9b600193856113d4565b6118ae565b610aaa82876115d6565b52610ab581866115d6565b5001610a01565b602090610ac76115a1565b828288010152016109f6565b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe575f60408051610b0f8161133d565b82815282602082015201526060604051610b288161133d565b63ffffffff67ffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016918281528160406020830192827f00000000000000000000000000000000000000000000000000000000000000001684520191817f00000000000000000000000000000000000000000000000000000000000000001683526040519485525116602084015251166040820152f35b346106fe5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe57610c006004356118ae565b8051600381101561089e578167ffffffffffffffff602060809401511690606067ffffffffffffffff604083015116910151151591610c4260405180956112e7565b602084015260408301526060820152f35b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe575f60c0604051610c90816112f4565b8281528260208201528260408201528260608201528260808201528260a0820152015260e0610cbd611535565b60c06040519163ffffffff815116835260ff602082015116602084015267ffffffffffffffff604082015116604084015263ffffffff606082015116606084015264ffffffffff608082015116608084015264ffffffffff60a08201511660a0840152015160c0820152f35b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe57610dff610d837f0000000000000000000000000000000000000000000000000000000000000000611646565b610dac7f00000000000000000000000000000000000000000000000000000000000000006117bc565b6020610e0d60405192610dbf8385611359565b5f84525f3681376040519586957f0f00000000000000000000000000000000000000000000000000000000000000875260e08588015260e08701906112a4565b9085820360408701526112a4565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b828110610e4457505050500390f35b835185528695509381019392810192600101610e35565b346106fe576101407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe576020610e95611400565b604051908152f35b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe57602060405167ffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346106fe5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe5760043560243562ffffff811681036106fe5773ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016330361105057610f86826113e1565b90549060031b1c90610fa167ffffffffffffffff8316611637565b91600383101561089e5761100d67ffffffffffffffff600494630ffffff0600795871b1667fffffffff00000006b0ffffffffffffffff000000042601c1b1616171716610fed866113e1565b90919067ffffffffffffffff8084549260031b9316831b921b1916179055565b161161101557005b7f2ff6c0b2a48223a075bfa89185f1ee17360f399f932072fa2c8bb66da11c2d32604080515f815267ffffffffffffffff42166020820152a2005b7fc85d9d6c000000000000000000000000000000000000000000000000000000005f5260045ffd5b346106fe5761108636611270565b61108f8161139a565b9161109d6040519384611359565b8183527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06110ca8361139a565b013660208501375f5b8281106110f457604051602080825281906110f0908201876112a4565b0390f35b61111f67ffffffffffffffff61111261110d84866113d4565b6113e1565b90549060031b1c16611637565b90600382101561089e578451811015611169577fff0000000000000000000000000000000000000000000000000000000000000060019260f81b165f1a60208287010153016110d3565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346106fe575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106fe5760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc60409101126106fe576004359060243590565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b90600382101561089e5752565b60e0810190811067ffffffffffffffff82111761131057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b6060810190811067ffffffffffffffff82111761131057604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761131057604052565b67ffffffffffffffff811161131057601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b919082018092116107ea57565b906401000000008210156111695760188260021c6005019260031b1690565b604051602081017f9722cd5edce01dd4a939bb19f3847197269212dbf3ee9d378caa37d8c8bb2ec2815260043563ffffffff81168091036106fe57604083015260243563ffffffff81168091036106fe57606083015260443560ff81168091036106fe57608083015260643567ffffffffffffffff81168091036106fe5760a083015260843560c083015260a43560e083015260c4359163ffffffff83168093036106fe5760429261010082015260e435610120820152610104356101408201526101243561016082015261016081526114dc61018082611359565b5190206114e7611d16565b90604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b67ffffffffffffffff81116113105760051b60200190565b60405190611542826112f4565b8164ffffffffff60025463ffffffff8116835260ff8160201c16602084015267ffffffffffffffff8160281c16604084015263ffffffff8160681c166060840152818160881c16608084015260b01c1660a082015260c0600354910152565b604051906080820182811067ffffffffffffffff821117611310576040525f6060838281528260208201528260408201520152565b80518210156111695760209160051b010190565b60043563ffffffff811681036106fe5790565b60243563ffffffff811681036106fe5790565b60643567ffffffffffffffff811681036106fe5790565b60443560ff811681036106fe5790565b600316600381101561089e5790565b60ff81146116a55760ff811690601f821161167d576040519161166a604084611359565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b506040515f5f548060011c91600182169182156117b2575b60208410831461178557838552849290811561174857506001146116eb575b6116e892500382611359565b90565b505f80805290917f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5635b81831061172c5750509060206116e8928201016116dc565b6020919350806001915483858801015201910190918392611714565b602092506116e89491507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001682840152151560051b8201016116dc565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b92607f16926116bd565b60ff81146117e05760ff811690601f821161167d576040519161166a604084611359565b506040515f6001548060011c9160018216918215611882575b6020841083146117855783855284929081156117485750600114611823576116e892500382611359565b5060015f90815290917fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf65b8183106118665750509060206116e8928201016116dc565b602091935080600191548385880101520191019091839261184e565b92607f16926117f9565b9067ffffffffffffffff8091169116019067ffffffffffffffff82116107ea57565b906118b76115a1565b9163ffffffff8110156119f6576118cd816113e1565b90549060031b1c9067ffffffffffffffff82169067ffffffffffffffff640fffffffff83601c1c1616602086015260048316156119d1576002549264ffffffffff8460881c169163ffffffff8560681c16106119d65760076004918360408901521611156119d1577f00000000000000000000000000000000000000000000000000000000000000009067ffffffffffffffff61196a838361188c565b1642116119b057505061197c90611637565b600381101561089e5783526020830164ffffffffff67ffffffffffffffff8251169260b01c168092106119ad575050565b52565b67ffffffffffffffff93506119c8925094939461188c565b16602082015290565b505050565b6007919350600492505f9594955016116119ee575090565b602082015290565b50565b5f93928235368490037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1018112156106fe57830180359267ffffffffffffffff84116106fe57602082019484360386136106fe5760200135946040518560208201928337611a78602080838981018b8382015203018084520182611359565b519020036109795791905f925b828410611aa0575050505015611a9757565b63ffffffff9150565b90918381949750116106fe5785830395602081830101357fffffffffffffffff00000000000000000000000000000000000000000000000081169760088110611c29575b50508660e01c9660ff8160c01c1660038110801561089e5762ffffff611b098b6113e1565b90549060031b1c93818560041c1691829160c81c16149081611c1f575b50601c84901c640fffffffff16908080611c09575b611bbf575b15611bb8576004915b1561089e5767ffffffffffffffff60ff9167fffffffff0000000630ffffff0807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0611ba59916161691601c1b16171691161717610fed896113e1565b600881018091116107ea57929190611a85565b5f91611b49565b905086908b7f2ff6c0b2a48223a075bfa89185f1ee17360f399f932072fa2c8bb66da11c2d3260408051611bf381896112e7565b67ffffffffffffffff8c166020820152a2611b40565b5083151580611b3b575060046007861611611b3b565b905015155f611b26565b7fffffffffffffffff000000000000000000000000000000000000000000000000929850829060080360031b1b1616955f80611ae4565b906004557f68ce2701ba5e24fffb5ae672fa811c7061b98bc27197c42431020fe7b1aa5e20602063ffffffff60025470ffffffff000000000000000000000000008560681b167fffffffffffffffffffffffffffffff00000000ffffffffffffffffffffffffff82161760025581604051951685521692a2565b60643567ffffffffffffffff8116908181036106fe5743821015611d105750408015908115611d07575090565b90506084351490565b50505f90565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016301480611e16575b15611d7e577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a08152611e1060c082611359565b51902090565b507f00000000000000000000000000000000000000000000000000000000000000004614611d5556fea164736f6c6343000825000a610100346100f057601f61263f38819003918201601f19168301916001600160401b038311848410176100f4578084926080946040528339810103126100f0578051906001600160a01b03821682036100f0576020810151906001600160a01b03821682036100f0576060604082015191015160a05260805260e05260c052604051612536908161010982396080518181816101bf01528181610354015281816109020152610e4e015260a0518181816101e9015281816103ac01528181610e7f01528181611138015261194d015260c05181818161088e01526122d4015260e051818181611174015261192a0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c8063036f63c7146110c557806319b05f49146110035780631ed30abb14610f6a5780633ffbd47f14610de257806347ef5eb114610da85780636fee2fe414610b4f578063756bf25414610b165780637cc9638014610ad057806399d3f9de14610a665780639dfa4e94146107b7578063ac9650d814610549578063b406d8d4146104eb578063b7760c8f1461040f578063c1292cc3146103cf578063c57981b514610377578063d81c8e521461031f578063e5eb43d81461016e5763f745630f146100df575f80fd5b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760243560043567ffffffffffffffff821161016a5761013461016892369060040161141e565b91805f5260026020526101638173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b6121c3565b005b5f80fd5b60207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a576101b890369060040161148f565b906101e3827f000000000000000000000000000000000000000000000000000000000000000061150c565b61020d837f000000000000000000000000000000000000000000000000000000000000000061150c565b80158481158061030d575b156102fd5750806102298434611837565b906102d0578261026087946102689304955b61025a8761025261024c828761150c565b8461151f565b34149461150c565b9061151f565b90349061152c565b156102c05750505f905b5f5b83811061027d57005b806102b9846102986102926001958988611895565b80611844565b906102b16102a7868b8a611895565b6020810190611844565b929091611f57565b5001610274565b6102ca91426118d5565b90610272565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b916102689061026060019561023b565b50610318838561151f565b3411610218565b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57602063ffffffff5f5416604051908152f35b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004356024359073ffffffffffffffffffffffffffffffffffffffff821680920361016a57805f5260026020526104918173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b805f52600160205260405f20827fffffffffffffffffffffffff00000000000000000000000000000000000000008254161790557f26b6017bb86e1ce363731ee63649cb73a9fa37acf56a8f1f02d46959954b65ba5f80a3005b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004355f526001602052602073ffffffffffffffffffffffffffffffffffffffff60405f205416604051908152f35b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a5761059890369060040161148f565b6020916040516105a8848261169d565b5f8152838101907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe085013683376105de8461174e565b926105ec604051948561169d565b8484527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06106198661174e565b01865f5b8281106107a8575050505f5b8581101561072d57600190610711885f8061069f8861064d8760051b8a018a611844565b868d6040959395519483869484860198893784019083820190898252519283915e0101858152037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261169d565b7f416464726573733a206c6f772d6c6576656c2064656c65676174652063616c6c6060956106d0604051978861169d565b602787528601527f206661696c65640000000000000000000000000000000000000000000000000060408601525190305af461070a612194565b903061245d565b61071b8288611766565b526107268187611766565b5001610629565b604080518881528651818a018190525f92600582901b8301810191898c01918c9085015b82871061075e5785850386f35b909192938280610798837fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08a60019603018652885161144c565b9601920196019592919092610751565b6060878201830152810161061d565b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004356024359073ffffffffffffffffffffffffffffffffffffffff821680920361016a57805f5260026020526108398173ffffffffffffffffffffffffffffffffffffffff60405f205416331461177a565b8115610a3e5761084881611ae4565b805f52600260205261086e600260405f205f8155610868600182016117c8565b016117c8565b610877816119dc565b73ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690813b1561016a575f916044839260405194859384927f5012aa9b00000000000000000000000000000000000000000000000000000000845260048401528160248401525af18015610a3357610a23575b507f0000000000000000000000000000000000000000000000000000000000000000908147106109c5575f80809381935af1610939612194565b501561094157005b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152603a60248201527f416464726573733a20756e61626c6520746f2073656e642076616c75652c207260448201527f6563697069656e74206d617920686176652072657665727465640000000000006064820152fd5b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a20696e73756666696369656e742062616c616e63650000006044820152fd5b5f610a2d9161169d565b816108ff565b6040513d5f823e3d90fd5b7fd27b4443000000000000000000000000000000000000000000000000000000005f5260045ffd5b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576004355f5260026020526040805f205462ffffff82519173ffffffffffffffffffffffffffffffffffffffff8116835260a01c166020820152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57602067ffffffffffffffff5f54821c16604051908152f35b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a576020604051603f8152f35b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57600435602435610b8d8161174e565b91610b9b604051938461169d565b8183527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0610bc88361174e565b015f5b818110610d725750505f5b828110610cc057836040518091602082016020835281518091526040830190602060408260051b8601019301915f905b828210610c1557505050500390f35b91936020610cb0827fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc0600195979984950301865288519073ffffffffffffffffffffffffffffffffffffffff825116815262ffffff84830151168482015264ffffffffff60408301511660408201526080610c9f606084015160a0606085015260a084019061144c565b92015190608081840391015261144c565b9601920192018594939192610c06565b80610ccd6001928461151f565b5f52600260205260405f206002610d5160405192610cea84611654565b64ffffffffff815473ffffffffffffffffffffffffffffffffffffffff8116865262ffffff8160a01c16602087015260b81c166040850152604051610d3c81610d35818a86016115b4565b038261169d565b6060850152610d3560405180948193016115b4565b6080820152610d608287611766565b52610d6b8186611766565b5001610bd6565b602090604051610d8181611654565b5f81525f838201525f60408201526060808201526060608082015282828801015201610bcb565b3461016a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760206040516108008152f35b60407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a57610e2c90369060040161141e565b60243567ffffffffffffffff811161016a57610e4c90369060040161141e565b7f0000000000000000000000000000000000000000000000000000000000000000939184158580046001141715610f3d577f00000000000000000000000000000000000000000000000000000000000000009384158580046001141715610f3d57841595861580610f2b575b15610f165786610ec88234611837565b976102d057610eef87610260610efc9960209b04945b61025a8661025261024c828761150c565b15610f0457505f93611f57565b604051908152f35b6001610f1091426118d5565b93611f57565b602096610eef610efc97610260600194610ede565b50610f36868261151f565b3411610eb8565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b3461016a5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043573ffffffffffffffffffffffffffffffffffffffff8116810361016a576024359067ffffffffffffffff821161016a57610fe7610fe0610fed93369060040161141e565b3691611718565b90611c96565b5f526003602052602060405f2054604051908152f35b3461016a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a57600435805f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f205416330361109a5780610168915f526002602052611095600161108f60405f2061107f85611ae4565b610d3560405180948193016115b4565b82611b77565b6119dc565b7f1c1e71e7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261016a5760043567ffffffffffffffff811161016a573660238201121561016a5780600401359067ffffffffffffffff821161016a576024810190602436918460061b01011161016a57907f00000000000000000000000000000000000000000000000000000000000000005f805b8381106113ee575061116f903481341461152c565b6001927f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff165f5b8481106111b457005b6111bf8186856114c0565b355f52600260205260405f209064ffffffffff825460b81c166111e38288876114c0565b3581156113c35750428111156113bb57915b61ffff61120e6020611208858b8a6114c0565b016114fd565b16620151808102818104620151801482151715610f3d5761122f908561151f565b64ffffffffff81116113375764ffffffffff61124d9116918861150c565b93898502948086048b1490151715610f3d57853b1561016a5767ffffffffffffffff60445f9260405197889384927fe8bacfc1000000000000000000000000000000000000000000000000000000008452166004830152856024830152895af1918215610a3357899461130d93611327575b50907fffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffffff7bffffffffff000000000000000000000000000000000000000000000083549260b81b169116179055565b61132161131b8288876114c0565b356119dc565b016111ab565b5f6113319161169d565b8a6112bf565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f53616665436173743a2076616c756520646f65736e27742066697420696e203460448201527f30206269747300000000000000000000000000000000000000000000000000006064820152fd5b5042916111f5565b7fc389ece3000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9061141460019161025a61ffff61140d6020611208888b8d9c9d6114c0565b168661150c565b910193929361115a565b9181601f8401121561016a5782359167ffffffffffffffff831161016a576020838186019501011161016a57565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b9181601f8401121561016a5782359167ffffffffffffffff831161016a576020808501948460051b01011161016a57565b91908110156114d05760061b0190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3561ffff8116810361016a5790565b81810292918115918404141715610f3d57565b91908201809211610f3d57565b15611535575050565b7f195a3ca1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b90600182811c921680156115aa575b602083101461157d57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691611572565b5f92918154916115c383611563565b808352926001811690811561161857506001146115df57505050565b5f9081526020812093945091925b8383106115fe575060209250010190565b6001816020929493945483858701015201910191906115ed565b905060209495507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0091509291921683830152151560051b010190565b60a0810190811067ffffffffffffffff82111761167057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761167057604052565b67ffffffffffffffff811161167057601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b929192611724826116de565b91611732604051938461169d565b82948184528183011161016a578281602093845f960137010152565b67ffffffffffffffff81116116705760051b60200190565b80518210156114d05760209160051b010190565b156117825750565b7f4d65ccb8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5f5b8281106117bb57505050565b5f828201556001016117af565b6117d28154611563565b90816117dc575050565b81601f5f93116001146117ee5750555b565b8183526020832061182a91601f0160051c7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01906001016117ad565b8082528160208120915555565b91908203918211610f3d57565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561016a570180359067ffffffffffffffff821161016a5760200191813603831361016a57565b91908110156114d05760051b810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc18136030182121561016a570190565b929192620151808202828104620151801483151715610f3d576118f8908261151f565b64ffffffffff81116113375764ffffffffff61197691169461197173ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016947f000000000000000000000000000000000000000000000000000000000000000061150c565b61150c565b90823b1561016a57604467ffffffffffffffff915f9360405195869485937fe8bacfc10000000000000000000000000000000000000000000000000000000085521660048401528860248401525af18015610a33576119d25750565b5f6117ec9161169d565b805f52600260205260405f20908154915f549267ffffffffffffffff8460201c169167ffffffffffffffff8314610f3d5773ffffffffffffffffffffffffffffffffffffffff611ad69260017fa79615906e40445dac49feb0c56ae5fc5176a343edd1d1c3fa205e1a589dd8539501967fffffffffffffffffffffffffffffffffffffffff0000000000000000ffffffff6bffffffffffffffff000000008960201b169116175f5567ffffffffffffffff60405194859462ffffff8460a01c16865264ffffffffff8460b81c16602087015260a060408701526002611ac760a08801600184016115b4565b918783036060890152016115b4565b9716608084015216940390a3565b805f526002602052611b37611b2b73ffffffffffffffffffffffffffffffffffffffff60405f205416835f526002602052611b32600160405f2001604051938480926115b4565b038361169d565b611c96565b5f5260036020525f60408120555f52600160205260405f207fffffffffffffffffffffffff00000000000000000000000000000000000000008154169055565b90611b828133611c96565b5f8181526003602052604090205490919080611bf25750505f5260036020528060405f20555f52600260205260405f2073ffffffffffffffffffffffffffffffffffffffff33167fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055565b611c3192506040519283927fbe39d83200000000000000000000000000000000000000000000000000000000845260406004850152604484019061144c565b9060248301520390fd5b15611c435750565b611c81906040519182917f7f19f48d00000000000000000000000000000000000000000000000000000000835260206004840152602483019061144c565b0390fd5b9081518110156114d0570160200190565b906040516020810192611ce1602083855180838801895e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810184528361169d565b611cf083603f84511115611c3b565b6001935f5b8351811015611ed0577fff00000000000000000000000000000000000000000000000000000000000000611d298286611c85565b5116957f300000000000000000000000000000000000000000000000000000000000000087101580611ea6575b611e9c57506001905f96867f20000000000000000000000000000000000000000000000000000000000000008217917f610000000000000000000000000000000000000000000000000000000000000083101580611e72575b15611dca5750505f1a611dc28287611c85565b535b01611cf5565b611ddf92508315159081611de4575b50611c3b565b611dc4565b7f2e00000000000000000000000000000000000000000000000000000000000000811491508115611e48575b8115611e1e575b505f611dd9565b7f2d000000000000000000000000000000000000000000000000000000000000009150145f611e17565b7f5f0000000000000000000000000000000000000000000000000000000000000081149150611e10565b507f7a00000000000000000000000000000000000000000000000000000000000000831115611daf565b9550600190611dc4565b507f3900000000000000000000000000000000000000000000000000000000000000871115611d56565b509291611ee4611f51936034939615611c3b565b6040519384917fffffffffffffffffffffffffffffffffffffffff000000000000000000000000602084019760601b1687525180918484015e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261169d565b51902090565b949291905f549063ffffffff82169163ffffffff8314610f3d5763ffffffff60017fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000094011692839116175f556120018296835f52600260205260405f20907fffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffffff7bffffffffff000000000000000000000000000000000000000000000083549260b81b169116179055565b61201561200f36838a611718565b83611b77565b815f526002602052600160405f20019067ffffffffffffffff81116116705761203e8254611563565b601f8111612151575b505f601f82116001146120ab579080612099926117ec98999a5f926120a0575b50507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790565b90556121c3565b013590505f80612067565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0821690835f5260205f20915f5b8181106121395750998392916001946117ec9a9b9c10612101575b505050811b0190556121c3565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60f88560031b161c199101351690555f80806120f4565b9192602060018192868f0135815501940192016120d9565b818111156120475761218690835f5260205f2090601f840160051c906020851061218c575b601f82910160051c0391016117ad565b5f612047565b5f9150612176565b3d156121be573d906121a5826116de565b916121b3604051938461169d565b82523d5f602084013e565b606090565b9082151580612451575b1561242557815f52600260205260405f2092600284019167ffffffffffffffff8211611670576121fd8354611563565b601f81116123eb575b505f90601f831160011461234a5761225292915f91836120a05750507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8260011b9260031b1c19161790565b90555b815462ffffff8160a01c1662ffffff8114610f3d5776ffffff000000000000000000000000000000000000000060017fffffffffffffffffff000000ffffffffffffffffffffffffffffffffffffffff920160a01b1691161782556122b9816119dc565b62ffffff73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016925460a01c16823b1561016a5760445f928360405195869485937f5012aa9b000000000000000000000000000000000000000000000000000000008552600485015260248401525af18015610a33576119d25750565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0831691845f5260205f20925f5b8181106123d3575090846001959493921061239b575b505050811b019055612255565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60f88560031b161c199101351690555f808061238e565b91936020600181928787013581550195019201612378565b828111156122065761241f90845f5260205f2090601f850160051c906020861061218c57601f82910160051c0391016117ad565b5f612206565b827fc90822a6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506108008311156121cd565b919290156124d85750815115612471575090565b3b1561247a5790565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b8251909150156124eb5750805190602001fd5b611c81906040519182917f08c379a000000000000000000000000000000000000000000000000000000000835260206004840152602483019061144c56fea164736f6c6343000825000a",
}

// Pulse is an auto generated Go binding around an Ethereum contract.
type Pulse struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Pulse) GetABI() abi.ABI {
	return c.abi
}

// NewPulse creates a new instance of Pulse.
func NewPulse() *Pulse {
	parsed, err := PulseMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Pulse{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Pulse) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address quorum, uint32 maxAgeRounds, address treasury, uint256 deposit, uint256 fee) returns()
func (pulse *Pulse) PackConstructor(quorum common.Address, maxAgeRounds uint32, treasury common.Address, deposit *big.Int, fee *big.Int) []byte {
	enc, err := pulse.abi.Pack("", quorum, maxAgeRounds, treasury, deposit, fee)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackQUORUM is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e80d9b6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function QUORUM() view returns(address)
func (pulse *Pulse) PackQUORUM() []byte {
	enc, err := pulse.abi.Pack("QUORUM")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQUORUM is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e80d9b6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function QUORUM() view returns(address)
func (pulse *Pulse) TryPackQUORUM() ([]byte, error) {
	return pulse.abi.Pack("QUORUM")
}

// UnpackQUORUM is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2e80d9b6.
//
// Solidity: function QUORUM() view returns(address)
func (pulse *Pulse) UnpackQUORUM(data []byte) (common.Address, error) {
	out, err := pulse.abi.Unpack("QUORUM", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REGISTRY() view returns(address)
func (pulse *Pulse) PackREGISTRY() []byte {
	enc, err := pulse.abi.Pack("REGISTRY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REGISTRY() view returns(address)
func (pulse *Pulse) TryPackREGISTRY() ([]byte, error) {
	return pulse.abi.Pack("REGISTRY")
}

// UnpackREGISTRY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06433b1b.
//
// Solidity: function REGISTRY() view returns(address)
func (pulse *Pulse) UnpackREGISTRY(data []byte) (common.Address, error) {
	out, err := pulse.abi.Unpack("REGISTRY", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackDigestOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x71878445.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function digestOf((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32) report) view returns(bytes32)
func (pulse *Pulse) PackDigestOf(report PulseReport) []byte {
	enc, err := pulse.abi.Pack("digestOf", report)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDigestOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x71878445.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function digestOf((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32) report) view returns(bytes32)
func (pulse *Pulse) TryPackDigestOf(report PulseReport) ([]byte, error) {
	return pulse.abi.Pack("digestOf", report)
}

// UnpackDigestOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x71878445.
//
// Solidity: function digestOf((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32) report) view returns(bytes32)
func (pulse *Pulse) UnpackDigestOf(data []byte) ([32]byte, error) {
	out, err := pulse.abi.Unpack("digestOf", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (pulse *Pulse) PackEip712Domain() []byte {
	enc, err := pulse.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (pulse *Pulse) TryPackEip712Domain() ([]byte, error) {
	return pulse.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (pulse *Pulse) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := pulse.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackHead is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f7dcfa3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function head() view returns((uint32,uint8,uint64,uint32,uint40,uint40,bytes32))
func (pulse *Pulse) PackHead() []byte {
	enc, err := pulse.abi.Pack("head")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHead is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f7dcfa3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function head() view returns((uint32,uint8,uint64,uint32,uint40,uint40,bytes32))
func (pulse *Pulse) TryPackHead() ([]byte, error) {
	return pulse.abi.Pack("head")
}

// UnpackHead is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8f7dcfa3.
//
// Solidity: function head() view returns((uint32,uint8,uint64,uint32,uint40,uint40,bytes32))
func (pulse *Pulse) UnpackHead(data []byte) (PulseHead, error) {
	out, err := pulse.abi.Unpack("head", data)
	if err != nil {
		return *new(PulseHead), err
	}
	out0 := *abi.ConvertType(out[0], new(PulseHead)).(*PulseHead)
	return out0, nil
}

// PackIsAlive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd84b2361.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isAlive(uint256 agentId) view returns(bool)
func (pulse *Pulse) PackIsAlive(agentId *big.Int) []byte {
	enc, err := pulse.abi.Pack("isAlive", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsAlive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd84b2361.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isAlive(uint256 agentId) view returns(bool)
func (pulse *Pulse) TryPackIsAlive(agentId *big.Int) ([]byte, error) {
	return pulse.abi.Pack("isAlive", agentId)
}

// UnpackIsAlive is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd84b2361.
//
// Solidity: function isAlive(uint256 agentId) view returns(bool)
func (pulse *Pulse) UnpackIsAlive(data []byte) (bool, error) {
	out, err := pulse.abi.Unpack("isAlive", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMaxAge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x687043c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function maxAge() view returns(uint64)
func (pulse *Pulse) PackMaxAge() []byte {
	enc, err := pulse.abi.Pack("maxAge")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMaxAge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x687043c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function maxAge() view returns(uint64)
func (pulse *Pulse) TryPackMaxAge() ([]byte, error) {
	return pulse.abi.Pack("maxAge")
}

// UnpackMaxAge is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x687043c5.
//
// Solidity: function maxAge() view returns(uint64)
func (pulse *Pulse) UnpackMaxAge(data []byte) (uint64, error) {
	out, err := pulse.abi.Unpack("maxAge", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackOnVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5012aa9b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onVersion(uint256 agentId, uint24 version) returns()
func (pulse *Pulse) PackOnVersion(agentId *big.Int, version *big.Int) []byte {
	enc, err := pulse.abi.Pack("onVersion", agentId, version)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5012aa9b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onVersion(uint256 agentId, uint24 version) returns()
func (pulse *Pulse) TryPackOnVersion(agentId *big.Int, version *big.Int) ([]byte, error) {
	return pulse.abi.Pack("onVersion", agentId, version)
}

// PackReported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x31fde04c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reported(uint256 firstId, uint256 count) view returns(bytes page)
func (pulse *Pulse) PackReported(firstId *big.Int, count *big.Int) []byte {
	enc, err := pulse.abi.Pack("reported", firstId, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x31fde04c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reported(uint256 firstId, uint256 count) view returns(bytes page)
func (pulse *Pulse) TryPackReported(firstId *big.Int, count *big.Int) ([]byte, error) {
	return pulse.abi.Pack("reported", firstId, count)
}

// UnpackReported is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x31fde04c.
//
// Solidity: function reported(uint256 firstId, uint256 count) view returns(bytes page)
func (pulse *Pulse) UnpackReported(data []byte) ([]byte, error) {
	out, err := pulse.abi.Unpack("reported", data)
	if err != nil {
		return *new([]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([]byte)).(*[]byte)
	return out0, nil
}

// PackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (pulse *Pulse) PackSchedule() []byte {
	enc, err := pulse.abi.Pack("schedule")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (pulse *Pulse) TryPackSchedule() ([]byte, error) {
	return pulse.abi.Pack("schedule")
}

// UnpackSchedule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb0604a26.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (pulse *Pulse) UnpackSchedule(data []byte) (RoundsSchedule, error) {
	out, err := pulse.abi.Unpack("schedule", data)
	if err != nil {
		return *new(RoundsSchedule), err
	}
	out0 := *abi.ConvertType(out[0], new(RoundsSchedule)).(*RoundsSchedule)
	return out0, nil
}

// PackStatusOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad35efd4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function statusOf(uint256 agentId) view returns(uint8 status, uint64 since, uint64 updatedAt, bool attested)
func (pulse *Pulse) PackStatusOf(agentId *big.Int) []byte {
	enc, err := pulse.abi.Pack("statusOf", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatusOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad35efd4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function statusOf(uint256 agentId) view returns(uint8 status, uint64 since, uint64 updatedAt, bool attested)
func (pulse *Pulse) TryPackStatusOf(agentId *big.Int) ([]byte, error) {
	return pulse.abi.Pack("statusOf", agentId)
}

// StatusOfOutput serves as a container for the return parameters of contract
// method StatusOf.
type StatusOfOutput struct {
	Status    uint8
	Since     uint64
	UpdatedAt uint64
	Attested  bool
}

// UnpackStatusOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xad35efd4.
//
// Solidity: function statusOf(uint256 agentId) view returns(uint8 status, uint64 since, uint64 updatedAt, bool attested)
func (pulse *Pulse) UnpackStatusOf(data []byte) (StatusOfOutput, error) {
	out, err := pulse.abi.Unpack("statusOf", data)
	outstruct := new(StatusOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Status = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.Since = *abi.ConvertType(out[1], new(uint64)).(*uint64)
	outstruct.UpdatedAt = *abi.ConvertType(out[2], new(uint64)).(*uint64)
	outstruct.Attested = *abi.ConvertType(out[3], new(bool)).(*bool)
	return *outstruct, nil
}

// PackStatuses is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc4844fc8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function statuses(uint256 firstId, uint256 count) view returns((uint8,uint64,uint64,bool)[] page)
func (pulse *Pulse) PackStatuses(firstId *big.Int, count *big.Int) []byte {
	enc, err := pulse.abi.Pack("statuses", firstId, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatuses is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc4844fc8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function statuses(uint256 firstId, uint256 count) view returns((uint8,uint64,uint64,bool)[] page)
func (pulse *Pulse) TryPackStatuses(firstId *big.Int, count *big.Int) ([]byte, error) {
	return pulse.abi.Pack("statuses", firstId, count)
}

// UnpackStatuses is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc4844fc8.
//
// Solidity: function statuses(uint256 firstId, uint256 count) view returns((uint8,uint64,uint64,bool)[] page)
func (pulse *Pulse) UnpackStatuses(data []byte) ([]PulseReading, error) {
	out, err := pulse.abi.Unpack("statuses", data)
	if err != nil {
		return *new([]PulseReading), err
	}
	out0 := *abi.ConvertType(out[0], new([]PulseReading)).(*[]PulseReading)
	return out0, nil
}

// PackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe61d1f02.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submit((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32) report, (uint256,uint256[2],uint256[4],uint256[]) certificate, (bytes,bytes32) part) returns()
func (pulse *Pulse) PackSubmit(report PulseReport, certificate QuorumCertificate, part PulsePart) []byte {
	enc, err := pulse.abi.Pack("submit", report, certificate, part)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe61d1f02.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submit((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32) report, (uint256,uint256[2],uint256[4],uint256[]) certificate, (bytes,bytes32) part) returns()
func (pulse *Pulse) TryPackSubmit(report PulseReport, certificate QuorumCertificate, part PulsePart) ([]byte, error) {
	return pulse.abi.Pack("submit", report, certificate, part)
}

// PackSubmitPart is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd3f596c0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submitPart((bytes,bytes32) part) returns()
func (pulse *Pulse) PackSubmitPart(part PulsePart) []byte {
	enc, err := pulse.abi.Pack("submitPart", part)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmitPart is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd3f596c0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submitPart((bytes,bytes32) part) returns()
func (pulse *Pulse) TryPackSubmitPart(part PulsePart) ([]byte, error) {
	return pulse.abi.Pack("submitPart", part)
}

// PulseEIP712DomainChanged represents a EIP712DomainChanged event raised by the Pulse contract.
type PulseEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const PulseEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (PulseEIP712DomainChanged) ContractEventName() string {
	return PulseEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (pulse *Pulse) UnpackEIP712DomainChangedEvent(log *types.Log) (*PulseEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pulse.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PulseEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := pulse.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pulse.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// PulsePartApplied represents a PartApplied event raised by the Pulse contract.
type PulsePartApplied struct {
	Round   uint32
	Reached uint32
	Raw     *types.Log // Blockchain specific contextual infos
}

const PulsePartAppliedEventName = "PartApplied"

// ContractEventName returns the user-defined event name.
func (PulsePartApplied) ContractEventName() string {
	return PulsePartAppliedEventName
}

// UnpackPartAppliedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PartApplied(uint32 indexed round, uint32 reached)
func (pulse *Pulse) UnpackPartAppliedEvent(log *types.Log) (*PulsePartApplied, error) {
	event := "PartApplied"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pulse.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PulsePartApplied)
	if len(log.Data) > 0 {
		if err := pulse.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pulse.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// PulseReported represents a Reported event raised by the Pulse contract.
type PulseReported struct {
	Round    uint32
	Digest   [32]byte
	Absent   *big.Int
	AfterGap bool
	Table    uint32
	Idle     *big.Int
	Leader   uint8
	Sender   common.Address
	Previous uint32
	Raw      *types.Log // Blockchain specific contextual infos
}

const PulseReportedEventName = "Reported"

// ContractEventName returns the user-defined event name.
func (PulseReported) ContractEventName() string {
	return PulseReportedEventName
}

// UnpackReportedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Reported(uint32 indexed round, bytes32 digest, uint256 absent, bool afterGap, uint32 table, uint256 idle, uint8 leader, address sender, uint32 previous)
func (pulse *Pulse) UnpackReportedEvent(log *types.Log) (*PulseReported, error) {
	event := "Reported"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pulse.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PulseReported)
	if len(log.Data) > 0 {
		if err := pulse.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pulse.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// PulseStatusChanged represents a StatusChanged event raised by the Pulse contract.
type PulseStatusChanged struct {
	AgentId *big.Int
	Status  uint8
	Since   uint64
	Raw     *types.Log // Blockchain specific contextual infos
}

const PulseStatusChangedEventName = "StatusChanged"

// ContractEventName returns the user-defined event name.
func (PulseStatusChanged) ContractEventName() string {
	return PulseStatusChangedEventName
}

// UnpackStatusChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event StatusChanged(uint256 indexed agentId, uint8 status, uint64 since)
func (pulse *Pulse) UnpackStatusChangedEvent(log *types.Log) (*PulseStatusChanged, error) {
	event := "StatusChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pulse.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PulseStatusChanged)
	if len(log.Data) > 0 {
		if err := pulse.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pulse.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (pulse *Pulse) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pulse.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return pulse.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["MaxAgeTooShort"].ID.Bytes()[:4]) {
		return pulse.UnpackMaxAgeTooShortError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["NotRegistry"].ID.Bytes()[:4]) {
		return pulse.UnpackNotRegistryError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["RoundNotStarted"].ID.Bytes()[:4]) {
		return pulse.UnpackRoundNotStartedError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["RoundReported"].ID.Bytes()[:4]) {
		return pulse.UnpackRoundReportedError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["RoundTooOld"].ID.Bytes()[:4]) {
		return pulse.UnpackRoundTooOldError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return pulse.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["WrongBase"].ID.Bytes()[:4]) {
		return pulse.UnpackWrongBaseError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["WrongPart"].ID.Bytes()[:4]) {
		return pulse.UnpackWrongPartError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["WrongRegistryBlock"].ID.Bytes()[:4]) {
		return pulse.UnpackWrongRegistryBlockError(raw[4:])
	}
	if bytes.Equal(raw[:4], pulse.abi.Errors["ZeroRoundLength"].ID.Bytes()[:4]) {
		return pulse.UnpackZeroRoundLengthError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PulseInvalidShortString represents a InvalidShortString error raised by the Pulse contract.
type PulseInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func PulseInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (pulse *Pulse) UnpackInvalidShortStringError(raw []byte) (*PulseInvalidShortString, error) {
	out := new(PulseInvalidShortString)
	if err := pulse.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseMaxAgeTooShort represents a MaxAgeTooShort error raised by the Pulse contract.
type PulseMaxAgeTooShort struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MaxAgeTooShort()
func PulseMaxAgeTooShortErrorID() common.Hash {
	return common.HexToHash("0xfdab02433076747266fd8bc3db85eed624d337803e9afd83f6befed9bcc3fae3")
}

// UnpackMaxAgeTooShortError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MaxAgeTooShort()
func (pulse *Pulse) UnpackMaxAgeTooShortError(raw []byte) (*PulseMaxAgeTooShort, error) {
	out := new(PulseMaxAgeTooShort)
	if err := pulse.abi.UnpackIntoInterface(out, "MaxAgeTooShort", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseNotRegistry represents a NotRegistry error raised by the Pulse contract.
type PulseNotRegistry struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotRegistry()
func PulseNotRegistryErrorID() common.Hash {
	return common.HexToHash("0xc85d9d6c2edb6cf9ea764f66fc8d590377832275144837b420a7c68fb100fc66")
}

// UnpackNotRegistryError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotRegistry()
func (pulse *Pulse) UnpackNotRegistryError(raw []byte) (*PulseNotRegistry, error) {
	out := new(PulseNotRegistry)
	if err := pulse.abi.UnpackIntoInterface(out, "NotRegistry", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseRoundNotStarted represents a RoundNotStarted error raised by the Pulse contract.
type PulseRoundNotStarted struct {
	Round uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RoundNotStarted(uint32 round)
func PulseRoundNotStartedErrorID() common.Hash {
	return common.HexToHash("0x37b2a624a2bfd710ecfffda8091178835c83c7e206b3bec600e6e3b4679c2d90")
}

// UnpackRoundNotStartedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RoundNotStarted(uint32 round)
func (pulse *Pulse) UnpackRoundNotStartedError(raw []byte) (*PulseRoundNotStarted, error) {
	out := new(PulseRoundNotStarted)
	if err := pulse.abi.UnpackIntoInterface(out, "RoundNotStarted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseRoundReported represents a RoundReported error raised by the Pulse contract.
type PulseRoundReported struct {
	Round  uint32
	Latest uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RoundReported(uint32 round, uint32 latest)
func PulseRoundReportedErrorID() common.Hash {
	return common.HexToHash("0xf63771406599a19aba93fe096c2481561978e37d7e2ab6667ae8fb82cb30c968")
}

// UnpackRoundReportedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RoundReported(uint32 round, uint32 latest)
func (pulse *Pulse) UnpackRoundReportedError(raw []byte) (*PulseRoundReported, error) {
	out := new(PulseRoundReported)
	if err := pulse.abi.UnpackIntoInterface(out, "RoundReported", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseRoundTooOld represents a RoundTooOld error raised by the Pulse contract.
type PulseRoundTooOld struct {
	Round uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RoundTooOld(uint32 round)
func PulseRoundTooOldErrorID() common.Hash {
	return common.HexToHash("0x6b495dbf7b0c56e1db61d3967afb1624cbf5e1412aaecabc72ab15532ec708a1")
}

// UnpackRoundTooOldError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RoundTooOld(uint32 round)
func (pulse *Pulse) UnpackRoundTooOldError(raw []byte) (*PulseRoundTooOld, error) {
	out := new(PulseRoundTooOld)
	if err := pulse.abi.UnpackIntoInterface(out, "RoundTooOld", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseStringTooLong represents a StringTooLong error raised by the Pulse contract.
type PulseStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func PulseStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (pulse *Pulse) UnpackStringTooLongError(raw []byte) (*PulseStringTooLong, error) {
	out := new(PulseStringTooLong)
	if err := pulse.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseWrongBase represents a WrongBase error raised by the Pulse contract.
type PulseWrongBase struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongBase()
func PulseWrongBaseErrorID() common.Hash {
	return common.HexToHash("0x04d4064e88388e755831190e9cafa7a20bd824073e39a5a70a9b002c2a03bef4")
}

// UnpackWrongBaseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongBase()
func (pulse *Pulse) UnpackWrongBaseError(raw []byte) (*PulseWrongBase, error) {
	out := new(PulseWrongBase)
	if err := pulse.abi.UnpackIntoInterface(out, "WrongBase", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseWrongPart represents a WrongPart error raised by the Pulse contract.
type PulseWrongPart struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongPart()
func PulseWrongPartErrorID() common.Hash {
	return common.HexToHash("0xba0c1cce897986092a6624d2d80fdf4788e32663ada01688fcc894d68eadcddc")
}

// UnpackWrongPartError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongPart()
func (pulse *Pulse) UnpackWrongPartError(raw []byte) (*PulseWrongPart, error) {
	out := new(PulseWrongPart)
	if err := pulse.abi.UnpackIntoInterface(out, "WrongPart", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseWrongRegistryBlock represents a WrongRegistryBlock error raised by the Pulse contract.
type PulseWrongRegistryBlock struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongRegistryBlock()
func PulseWrongRegistryBlockErrorID() common.Hash {
	return common.HexToHash("0x9f8bff90c9e35cd0feaff526c4ca80f1bebc69c1a68b02b41c931a1f5aa19e17")
}

// UnpackWrongRegistryBlockError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongRegistryBlock()
func (pulse *Pulse) UnpackWrongRegistryBlockError(raw []byte) (*PulseWrongRegistryBlock, error) {
	out := new(PulseWrongRegistryBlock)
	if err := pulse.abi.UnpackIntoInterface(out, "WrongRegistryBlock", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PulseZeroRoundLength represents a ZeroRoundLength error raised by the Pulse contract.
type PulseZeroRoundLength struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRoundLength()
func PulseZeroRoundLengthErrorID() common.Hash {
	return common.HexToHash("0x86dd9bf610f7268e10802388c272d78ed0d276490878c4a2352d3c2a9dcd5f22")
}

// UnpackZeroRoundLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRoundLength()
func (pulse *Pulse) UnpackZeroRoundLengthError(raw []byte) (*PulseZeroRoundLength, error) {
	out := new(PulseZeroRoundLength)
	if err := pulse.abi.UnpackIntoInterface(out, "ZeroRoundLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumMetaData contains all meta data concerning the Quorum contract.
var QuorumMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIRegistryCoordinator\",\"name\":\"coordinator\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint64\",\"name\":\"start\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"length\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"settle\",\"type\":\"uint32\"}],\"internalType\":\"structRounds.Schedule\",\"name\":\"schedule_\",\"type\":\"tuple\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"InvalidPoint\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidRoots\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSignature\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoStake\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"signed\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"}],\"name\":\"NotEnoughStake\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"}],\"name\":\"TableExpired\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TableNotStored\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"count\",\"type\":\"uint256\"}],\"name\":\"TooManyOperators\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnknownOperator\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"}],\"name\":\"WrongTable\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroRoundLength\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint32\",\"name\":\"id\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"fromRound\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"operators\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"totalStake\",\"type\":\"uint256\"}],\"name\":\"TableRefreshed\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"MAX_OPERATORS\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"tableId\",\"type\":\"uint32\"},{\"components\":[{\"internalType\":\"uint256\",\"name\":\"absent\",\"type\":\"uint256\"},{\"internalType\":\"uint256[2]\",\"name\":\"sigma\",\"type\":\"uint256[2]\"},{\"internalType\":\"uint256[4]\",\"name\":\"keyG2\",\"type\":\"uint256[4]\"},{\"internalType\":\"uint256[]\",\"name\":\"roots\",\"type\":\"uint256[]\"}],\"internalType\":\"structQuorum.Certificate\",\"name\":\"certificate\",\"type\":\"tuple\"}],\"name\":\"check\",\"outputs\":[],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"latestTable\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"liveStakes\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"members\",\"type\":\"address[]\"},{\"internalType\":\"uint96[]\",\"name\":\"stakes\",\"type\":\"uint96[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"refresh\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"id\",\"type\":\"uint32\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"schedule\",\"outputs\":[{\"components\":[{\"internalType\":\"uint64\",\"name\":\"start\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"length\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"settle\",\"type\":\"uint32\"}],\"internalType\":\"structRounds.Schedule\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"}],\"name\":\"tableAt\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"id\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"tableLifetime\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"id\",\"type\":\"uint32\"}],\"name\":\"tableOf\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"code\",\"type\":\"address\"},{\"internalType\":\"uint32\",\"name\":\"fromRound\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"untilRound\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"expiryBlock\",\"type\":\"uint32\"}],\"internalType\":\"structQuorum.Table\",\"name\":\"table\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint96\",\"name\":\"stake\",\"type\":\"uint96\"},{\"internalType\":\"uint256[2]\",\"name\":\"keyG1\",\"type\":\"uint256[2]\"},{\"internalType\":\"uint256[4]\",\"name\":\"keyG2\",\"type\":\"uint256[4]\"}],\"internalType\":\"structQuorum.Operator[]\",\"name\":\"operators\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Quorum",
	Bin: "0x610160806040523461022f57806128f5803803809161001e8285610330565b8339810103906080821261022f5780516001600160a01b038116929083900361022f57606090601f19011261022f57604051606081016001600160401b0381118282101761031c5760405260208201516001600160401b038116810361022f57815261008c60408301610353565b9063ffffffff6100a56060602084019585875201610353565b9260408301938452161561030d57519151905163ffffffff90811660c0521660a0526001600160401b031660805260405163de1164bb60e01b8152602081600481855afa90811561023b575f916102cb575b5060e05260405163ca8aa7c760e01b8152602081600481855afa90811561023b575f91610289575b5061010052604051636830483560e01b8152602081600481855afa90811561023b575f91610246575b5061012052604051632efa2ca360e11b815290602090829060049082905afa90811561023b575f916101f5575b5061014052604051612590908161036582396080518181816101480152610669015260a0518181816105410152610698015260c05181818161012001526106bf015260e0518161191d0152610100518181816119b10152611cd5015261012051818181611a320152611c6001526101405181818161124a015261216e0152f35b90506020813d602011610233575b8161021060209383610330565b8101031261022f57516001600160a01b038116810361022f575f610175565b5f80fd5b3d9150610203565b6040513d5f823e3d90fd5b90506020813d602011610281575b8161026160209383610330565b8101031261022f57516001600160a01b038116810361022f576004610148565b3d9150610254565b90506020813d6020116102c3575b816102a460209383610330565b8101031261022f57516001600160a01b038116810361022f575f61011f565b3d9150610297565b90506020813d602011610305575b816102e660209383610330565b8101031261022f57516001600160a01b038116810361022f575f6100f7565b3d91506102d9565b63436ecdfb60e11b5f5260045ffd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761031c57604052565b519063ffffffff8216820361022f5756fe6080806040526004361015610012575f80fd5b5f3560e01c90816302c3ebcb1461112c575080630e3c761b146110ec57806310bbcc88146110535780632b78c9f714611019578063417edf6e14610f7157806386926c3a14610f2b578063ab71bc4c146106f7578063b0604a26146106045763f8ac93e81461007f575f80fd5b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610600576100b56118f9565b90805161010081116105d557506100cb816120cb565b60408101905f82525f5b845181101561010c57806101046bffffffffffffffffffffffff6100fb600194896118b8565b51168551611d8b565b8452016100d5565b5091908051156105ad5761014663ffffffff7f00000000000000000000000000000000000000000000000000000000000000001642611d8b565b7f000000000000000000000000000000000000000000000000000000000000000067ffffffffffffffff16808210156105315750506001915b5f805463ffffffff16815260016020526040902080547fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff1660c085901b7bffffffff000000000000000000000000000000000000000000000000161790555f549063ffffffff82169163ffffffff83146105045763ffffffff60017fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000094011692839116175f558551600c810290808204600c149015171561050457601481018091116105045761024e906123cd565b935f5b875181101561029d57807fffffffffffffffffffffffff00000000000000000000000000000000000000006102886001938b6118b8565b5160a01b166020600c83028901015201610251565b5061034e8661034987602080604051926102eb60608386019773ffffffffffffffffffffffffffffffffffffffff81511689528481015160408801528d51828801520151608086019061177a565b60a084526102fa60c08561183e565b6040519586945180918487015e8401908282015f8152815193849201905e01015f8152037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261183e565b612461565b9063ffffffff61035c611c17565b1663ffffffff4316019063ffffffff82116105045760209585947f6eafa2d5fe40c4446915f2b18d0cde6477e54e4e7f4457a81a71a30a2a730ed89460609473ffffffffffffffffffffffffffffffffffffffff604051926103bd846117ea565b16825261049d63ffffffff808c85019716968781526040850190828252828a8701951685528b5f5260018e5273ffffffffffffffffffffffffffffffffffffffff60405f209651167fffffffffffffffff00000000000000000000000000000000000000000000000077ffffffff00000000000000000000000000000000000000008854935160a01b16921617178555511683907fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff7bffffffff00000000000000000000000000000000000000000000000083549260c01b169116179055565b517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b16911617905551905190604051928352878301526040820152a2604051908152f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b61053a91611d7e565b63ffffffff7f0000000000000000000000000000000000000000000000000000000000000000169081156105805704600281018091116105045763ffffffff169161017f565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b7fcacf989a000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f998e5742000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5f80fd5b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610600575f6040805161064081611822565b8281528260208201520152606060405161065981611822565b63ffffffff67ffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016918281528160406020830192827f00000000000000000000000000000000000000000000000000000000000000001684520191817f00000000000000000000000000000000000000000000000000000000000000001683526040519485525116602084015251166040820152f35b346106005760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106005760243563ffffffff81168091036106005760443563ffffffff8116809103610600576064359067ffffffffffffffff821161060057813603906101007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc83011261060057805f52600160205260405f2093604051946107a4866117ea565b549073ffffffffffffffffffffffffffffffffffffffff821680875263ffffffff8360a01c16908160208901528263ffffffff8560c01c16918260408b015260608a019560e01c865215159283610f20575b505081610f16575b5015610ee757505163ffffffff164311610ebc575061083373ffffffffffffffffffffffffffffffffffffffff845116611e17565b9260608401519383600401359182610b00575b5050507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdd60e4830135910181121561060057810160048101359067ffffffffffffffff821161060057602401908060051b36038213610600576108ab91600435611f4f565b916024820191606481019361090360405160208101906108cb828561177a565b60408760608301376108e060a082018761177a565b60808860e083013761014081526108f96101608261183e565b519020809461241c565b604094855190610913878361183e565b819036891161060057905b888210610af057505061093861095a939261095492611f01565b94865161094481611806565b600181526002602082015261241c565b90611f01565b9280519161018083019583871067ffffffffffffffff881117610ac35760205f967f198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2858361018099819c60c4995280518a520151848901528701527f1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed60608701527f275dc4a288d1afb3cbb1ac09187524c7db36395df7be3b99e673b13a075a65ec60808701527f1d9befcd05a5323e6da4d435f3b617cdb3af83285c2df711ef39c01571827f9d60a0870152805160c0870152015160e085015235610100840152608481013561012084015260a481013561014084015201356101608201526008620927c0fa60015f51149015610a9b5715610a7357005b7f8baa579f000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fb8fedf87000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b813581526020918201910161091e565b60208296949601908382511c610e945773ffffffffffffffffffffffffffffffffffffffff9051169290604091828051610b3a828261183e565b3690375f9151600c810290808204600c14901517156105045760a1610b5e826123cd565b9660208801903c825190610b746101408361183e565b61010d82527d016d02d06e1303dad1e66f8e14310469dbdfd280e7b070948f3b15bb320060208301527f05476ae3dc38e0fbd3c881fee89eb120712695d690c43caa1640bccb330c00ed848301527f065248846b11e42fddae3900e1f9fc1ed4a8c9eb822dff1ce91a9fa1b26421a360608301527f727a27b49600d7669144c5233d4faba517774174bd5ccc7c34c00d290058eeb660808301527f075f539849f285006ccf12d9e58d3068de7faf933aba0046e237fac7fd9d1f2560a08301527fd5c3a93fca0bec5183102ead00f81da7ea2c1b19a063a279b3006543224ea47660c08301527f735b7bbf2857b55e97f100ced88c677e92b94536c69c24c23e0a500facf7a62b60e08301527f18627800424d755abe565df0cd8b7db8359bc1090ef62a61004c5955ef8ab79a6101008301527f08f5604b548999f44a88f387860000000000000000000000000000000000000061012083015273ffffffffffffffffffffffffffffffffffffffff855116608091855197610cf760808a61183e565b6080368a376001948288808c01945b610e41575050505050505015610a9b57610d3f826020815196610d2888611806565b805188520151946020870195865201918251611d7e565b600381029181830460031482151715610504578051908160011b918083046002149015171561050457519210610e13575050808051610d7e828261183e565b3690375191610d8c83611806565b518252517f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4703917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478311610504577f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47610e0a93066020830152611f01565b91838080610846565b7f3d42d257000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b9661010d97613fc060ff9a6bffffffffffffffffffffffff600c806001885f0389168099189e8f99068a0101519e8f16028901015116019a60061b1660010186883c898c888160065afa16968990610d06565b7f31158d11000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f05e8be0a000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b827f7cfa375d000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b90508110876107fe565b1115915082896107f6565b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610600576020610f63611c17565b63ffffffff60405191168152f35b346106005760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261060057610fa8611767565b63ffffffff805f54169116905b63ffffffff811690815f5260016020528263ffffffff60405f205460a01c16111561100857508015610504577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01610fb5565b60209063ffffffff60405191168152f35b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106005760206040516101008152f35b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610600576110a061108c6118f9565b6040519283926040845260408401906117a1565b8281036020840152602080835192838152019201905f5b8181106110c5575050500390f35b82516bffffffffffffffffffffffff168452859450602093840193909201916001016110b7565b34610600575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261060057602063ffffffff5f5416604051908152f35b346106005760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126106005763ffffffff905f606061116c611767565b92611176816117ea565b8281528260208201528260408201520152165f52600160205260405f20604051906111a0826117ea565b5473ffffffffffffffffffffffffffffffffffffffff811690818352602083019163ffffffff8260a01c1683526111f0604085019163ffffffff8460c01c168352606086019360e01c8452611e17565b9360208501938451937fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe061123c6112268761187f565b96611234604051988961183e565b80885261187f565b015f5b8181106117135750507f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff16935f5b875181101561161c5773ffffffffffffffffffffffffffffffffffffffff8551169073ffffffffffffffffffffffffffffffffffffffff8a5116916040928380516112cd828261183e565b3690378260061b831591848204861483171561050457857fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe09161130f82611ec7565b9361131c8351958661183e565b828552600161132a84611ec7565b91602087019586930136843701913c858251830192830312610600576020611353920190611dcf565b90600c840290848204600c141715610504578060a00160a01161050457600c7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe09361139d82611ec7565b926113aa8851948561183e565b82845260a16113b884611ec7565b91602086019788930136843701913c5191517fffffffffffffffffffffffff0000000000000000000000000000000000000000811692600c81106115e5575b50508351602081019061140a828461177a565b85815261141860608261183e565b5190208451907fe8bb9ae600000000000000000000000000000000000000000000000000000000825260048201526020816024818d5afa9081156115db57908a9392915f91611586575b5094608073ffffffffffffffffffffffffffffffffffffffff9660248351809981937f6716991100000000000000000000000000000000000000000000000000000000835216978860048301525afa92831561157c575f936114fd575b600196508151946114cf866117ea565b855260a01c602085015283015260608201526114eb828a6118b8565b526114f681896118b8565b5001611282565b9394959091925060803d8111611575575b611518818361183e565b8101906080818303126106005781601f820112156106005782519161153e60808461183e565b82916080810191821161060057915b818310611565575050509060019594939291926114bf565b825181526020928301920161154d565b503d61150e565b50513d5f823e3d90fd5b9350506020833d82116115d3575b816115a16020938361183e565b810103126106005773ffffffffffffffffffffffffffffffffffffffff9460806115cb8c95611897565b919650611462565b3d9150611594565b85513d5f823e3d90fd5b7fffffffffffffffffffffffff00000000000000000000000000000000000000009293508290600c0360031b1b1616908c806113f7565b508363ffffffff80949381899460405197889773ffffffffffffffffffffffffffffffffffffffff60a08a01975116895251166020880152511660408601525116606084015260a060808401528151809152602060c084019201905f5b818110611687575050500390f35b919350916060845173ffffffffffffffffffffffffffffffffffffffff81511683526bffffffffffffffffffffffff60208201511660208401526116d36040820151604085019061177a565b01515f90608083015b600483106116fd575050506020610100600192019401910191849392611679565b60208060019284518152019201920191906116dc565b602090604098969851611725816117ea565b5f81525f838201526040805161173b828261183e565b8136823782820152516080611750818361183e565b368237606082015282828a0101520196949661123f565b6004359063ffffffff8216820361060057565b905f905b6002821061178b57505050565b602080600192855181520193019101909161177e565b90602080835192838152019201905f5b8181106117be5750505090565b825173ffffffffffffffffffffffffffffffffffffffff168452602093840193909201916001016117b1565b6080810190811067ffffffffffffffff821117610ac357604052565b6040810190811067ffffffffffffffff821117610ac357604052565b6060810190811067ffffffffffffffff821117610ac357604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610ac357604052565b67ffffffffffffffff8111610ac35760051b60200190565b519073ffffffffffffffffffffffffffffffffffffffff8216820361060057565b80518210156118cc5760209160051b010190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b6040519061190682611806565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016825263ffffffff602083015f815273ffffffffffffffffffffffffffffffffffffffff604051947f6e875dba00000000000000000000000000000000000000000000000000000000865251166004850152511660248301525f8260448173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa918215611b4c575f92611b60575b50818251927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0611a29611a138661187f565b95611a21604051978861183e565b80875261187f565b013660208601377f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff1691845f5b8351811015611b575773ffffffffffffffffffffffffffffffffffffffff611a9382866118b8565b511690604051917f1f9b74e00000000000000000000000000000000000000000000000000000000083525f60048401526024830152602082604481895afa8015611b4c575f90611b03575b600192506bffffffffffffffffffffffff611af9838b6118b8565b9116905201611a6b565b50906020813d8211611b44575b81611b1d6020938361183e565b810103126106005751906bffffffffffffffffffffffff8216820361060057600191611ade565b3d9150611b10565b6040513d5f823e3d90fd5b50939250935050565b9091503d805f833e611b72818361183e565b8101906020818303126106005780519067ffffffffffffffff821161060057019080601f83011215610600578151611ba98161187f565b92611bb7604051948561183e565b81845260208085019260051b82010192831161060057602001905b828210611be357505050905f6119e1565b60208091611bf084611897565b815201910190611bd2565b90816020910312610600575163ffffffff811681036106005790565b6040517f9ab4d6ff0000000000000000000000000000000000000000000000000000000081525f600482015260208160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa908115611b4c575f91611d5f575b50604051907f2981eb7700000000000000000000000000000000000000000000000000000000825260208260048173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa8015611b4c57637fffffff925f91611d30575b5063ffffffff811663ffffffff8316105f14611d2957505b60011c1690565b9050611d22565b611d52915060203d602011611d58575b611d4a818361183e565b810190611bfb565b5f611d0a565b503d611d40565b611d78915060203d602011611d5857611d4a818361183e565b5f611c90565b9190820391821161050457565b9190820180921161050457565b60405190611da5826117ea565b815f81525f60208201525f6040820152606060405191611dc660408461183e565b60403684370152565b9080601f8301121561060057604080519290611deb908461183e565b82906040810192831161060057905b828210611e075750505090565b8151815260209182019101611dfa565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe090611e41611d98565b5060a06001611e4f82611ec7565b92611e5d604051948561183e565b828452611e6983611ec7565b9060208501958692013683373c805181019060a0818303126106005760806020611ebf93611ea260405196611e9d886117ea565b611897565b865260408401518287015260608401516040870152019101611dcf565b606082015290565b67ffffffffffffffff8111610ac357601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b9190916040906080825191611f16848461183e565b833684376020839681865193611f2b856117ea565b8051855201518284015280518684015201516060820152600661ea60fa15610a9b57565b9190917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476040918251611f82848261183e565b8336823750065f935f5b848610156120bf578560051b8201359061058057807f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4791097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478180097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760038186818180090908918282146120a35750907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4791086120745760017f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47815f940895019491611f8c565b5050505050505b7ffd055c41000000000000000000000000000000000000000000000000000000005f5260045ffd5b9550505050925051916120b583611806565b8252602082015290565b5050505050505061207b565b906120d4611d98565b9060405160208101906020825261211e816120f260408201886117a1565b037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261183e565b5190206002548114612394576002929192558251927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0612160611a138661187f565b015f5b81811061236d5750507f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff16915f5b825181101561226c5773ffffffffffffffffffffffffffffffffffffffff6121ce82856118b8565b511690604051917ea1f4cb0000000000000000000000000000000000000000000000000000000083526004830152604082602481885afa8015611b4c575f90612232575b6001925061222082896118b8565b5261222b81886118b8565b50016121a6565b5060403d8111612265575b612247818461183e565b8201916040818403126106005760019261226091611dcf565b612212565b503d61223d565b509291505160208301526040918251612285848261183e565b83368237915f925b85518410156122b5576122ad6001916122a686896118b8565b5190611f01565b93019261228d565b92509290938151916020830160208351919301915f905b82821061232d57505050508161034973ffffffffffffffffffffffffffffffffffffffff949361232293037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261183e565b906060850152168252565b9091929381855182905f915b600283106123545750505001936020019291600101906122cc565b8151815285935060019092019160209182019101612339565b6040805194959460209291612382818361183e565b36823782828901015201939293612163565b5091505063ffffffff5f54165f5260016020526123ca73ffffffffffffffffffffffffffffffffffffffff60405f205416611e17565b90565b906123d782611ec7565b6123e4604051918261183e565b8281527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06124128294611ec7565b0190602036910137565b9190916040906060825191612431848461183e565b833684378295602085519261244584611822565b805184520151602083015284820152600761ea60fa15610a9b57565b8051906001820180921161050457612538602b6020926040519384917fffff000000000000000000000000000000000000000000000000000000000000828401977f6100000000000000000000000000000000000000000000000000000000000000895260f01b1660218401527f80600a5f395ff30000000000000000000000000000000000000000000000000060238401525f602a8401528051918291018484015e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261183e565b51905ff09073ffffffffffffffffffffffffffffffffffffffff82161561255b57565b7f5e6f9280000000000000000000000000000000000000000000000000000000005f5260045ffdfea164736f6c6343000825000a",
}

// Quorum is an auto generated Go binding around an Ethereum contract.
type Quorum struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Quorum) GetABI() abi.ABI {
	return c.abi
}

// NewQuorum creates a new instance of Quorum.
func NewQuorum() *Quorum {
	parsed, err := QuorumMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Quorum{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Quorum) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address coordinator, (uint64,uint32,uint32) schedule_) returns()
func (quorum *Quorum) PackConstructor(coordinator common.Address, schedule_ RoundsSchedule) []byte {
	enc, err := quorum.abi.Pack("", coordinator, schedule_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackMAXOPERATORS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b78c9f7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_OPERATORS() view returns(uint256)
func (quorum *Quorum) PackMAXOPERATORS() []byte {
	enc, err := quorum.abi.Pack("MAX_OPERATORS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXOPERATORS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b78c9f7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_OPERATORS() view returns(uint256)
func (quorum *Quorum) TryPackMAXOPERATORS() ([]byte, error) {
	return quorum.abi.Pack("MAX_OPERATORS")
}

// UnpackMAXOPERATORS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2b78c9f7.
//
// Solidity: function MAX_OPERATORS() view returns(uint256)
func (quorum *Quorum) UnpackMAXOPERATORS(data []byte) (*big.Int, error) {
	out, err := quorum.abi.Unpack("MAX_OPERATORS", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab71bc4c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function check(bytes32 digest, uint32 round, uint32 tableId, (uint256,uint256[2],uint256[4],uint256[]) certificate) view returns()
func (quorum *Quorum) PackCheck(digest [32]byte, round uint32, tableId uint32, certificate QuorumCertificate) []byte {
	enc, err := quorum.abi.Pack("check", digest, round, tableId, certificate)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab71bc4c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function check(bytes32 digest, uint32 round, uint32 tableId, (uint256,uint256[2],uint256[4],uint256[]) certificate) view returns()
func (quorum *Quorum) TryPackCheck(digest [32]byte, round uint32, tableId uint32, certificate QuorumCertificate) ([]byte, error) {
	return quorum.abi.Pack("check", digest, round, tableId, certificate)
}

// PackLatestTable is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e3c761b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestTable() view returns(uint32)
func (quorum *Quorum) PackLatestTable() []byte {
	enc, err := quorum.abi.Pack("latestTable")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestTable is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e3c761b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestTable() view returns(uint32)
func (quorum *Quorum) TryPackLatestTable() ([]byte, error) {
	return quorum.abi.Pack("latestTable")
}

// UnpackLatestTable is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0e3c761b.
//
// Solidity: function latestTable() view returns(uint32)
func (quorum *Quorum) UnpackLatestTable(data []byte) (uint32, error) {
	out, err := quorum.abi.Unpack("latestTable", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackLiveStakes is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x10bbcc88.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function liveStakes() view returns(address[] members, uint96[] stakes)
func (quorum *Quorum) PackLiveStakes() []byte {
	enc, err := quorum.abi.Pack("liveStakes")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLiveStakes is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x10bbcc88.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function liveStakes() view returns(address[] members, uint96[] stakes)
func (quorum *Quorum) TryPackLiveStakes() ([]byte, error) {
	return quorum.abi.Pack("liveStakes")
}

// LiveStakesOutput serves as a container for the return parameters of contract
// method LiveStakes.
type LiveStakesOutput struct {
	Members []common.Address
	Stakes  []*big.Int
}

// UnpackLiveStakes is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x10bbcc88.
//
// Solidity: function liveStakes() view returns(address[] members, uint96[] stakes)
func (quorum *Quorum) UnpackLiveStakes(data []byte) (LiveStakesOutput, error) {
	out, err := quorum.abi.Unpack("liveStakes", data)
	outstruct := new(LiveStakesOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Members = *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	outstruct.Stakes = *abi.ConvertType(out[1], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackRefresh is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8ac93e8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refresh() returns(uint32 id)
func (quorum *Quorum) PackRefresh() []byte {
	enc, err := quorum.abi.Pack("refresh")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefresh is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8ac93e8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refresh() returns(uint32 id)
func (quorum *Quorum) TryPackRefresh() ([]byte, error) {
	return quorum.abi.Pack("refresh")
}

// UnpackRefresh is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf8ac93e8.
//
// Solidity: function refresh() returns(uint32 id)
func (quorum *Quorum) UnpackRefresh(data []byte) (uint32, error) {
	out, err := quorum.abi.Unpack("refresh", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (quorum *Quorum) PackSchedule() []byte {
	enc, err := quorum.abi.Pack("schedule")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (quorum *Quorum) TryPackSchedule() ([]byte, error) {
	return quorum.abi.Pack("schedule")
}

// UnpackSchedule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb0604a26.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (quorum *Quorum) UnpackSchedule(data []byte) (RoundsSchedule, error) {
	out, err := quorum.abi.Unpack("schedule", data)
	if err != nil {
		return *new(RoundsSchedule), err
	}
	out0 := *abi.ConvertType(out[0], new(RoundsSchedule)).(*RoundsSchedule)
	return out0, nil
}

// PackTableAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x417edf6e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tableAt(uint32 round) view returns(uint32 id)
func (quorum *Quorum) PackTableAt(round uint32) []byte {
	enc, err := quorum.abi.Pack("tableAt", round)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTableAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x417edf6e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tableAt(uint32 round) view returns(uint32 id)
func (quorum *Quorum) TryPackTableAt(round uint32) ([]byte, error) {
	return quorum.abi.Pack("tableAt", round)
}

// UnpackTableAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x417edf6e.
//
// Solidity: function tableAt(uint32 round) view returns(uint32 id)
func (quorum *Quorum) UnpackTableAt(data []byte) (uint32, error) {
	out, err := quorum.abi.Unpack("tableAt", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackTableLifetime is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86926c3a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tableLifetime() view returns(uint32)
func (quorum *Quorum) PackTableLifetime() []byte {
	enc, err := quorum.abi.Pack("tableLifetime")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTableLifetime is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86926c3a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tableLifetime() view returns(uint32)
func (quorum *Quorum) TryPackTableLifetime() ([]byte, error) {
	return quorum.abi.Pack("tableLifetime")
}

// UnpackTableLifetime is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x86926c3a.
//
// Solidity: function tableLifetime() view returns(uint32)
func (quorum *Quorum) UnpackTableLifetime(data []byte) (uint32, error) {
	out, err := quorum.abi.Unpack("tableLifetime", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackTableOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02c3ebcb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tableOf(uint32 id) view returns((address,uint32,uint32,uint32) table, (address,uint96,uint256[2],uint256[4])[] operators)
func (quorum *Quorum) PackTableOf(id uint32) []byte {
	enc, err := quorum.abi.Pack("tableOf", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTableOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02c3ebcb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tableOf(uint32 id) view returns((address,uint32,uint32,uint32) table, (address,uint96,uint256[2],uint256[4])[] operators)
func (quorum *Quorum) TryPackTableOf(id uint32) ([]byte, error) {
	return quorum.abi.Pack("tableOf", id)
}

// TableOfOutput serves as a container for the return parameters of contract
// method TableOf.
type TableOfOutput struct {
	Table     QuorumTable
	Operators []QuorumOperator
}

// UnpackTableOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x02c3ebcb.
//
// Solidity: function tableOf(uint32 id) view returns((address,uint32,uint32,uint32) table, (address,uint96,uint256[2],uint256[4])[] operators)
func (quorum *Quorum) UnpackTableOf(data []byte) (TableOfOutput, error) {
	out, err := quorum.abi.Unpack("tableOf", data)
	outstruct := new(TableOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Table = *abi.ConvertType(out[0], new(QuorumTable)).(*QuorumTable)
	outstruct.Operators = *abi.ConvertType(out[1], new([]QuorumOperator)).(*[]QuorumOperator)
	return *outstruct, nil
}

// QuorumTableRefreshed represents a TableRefreshed event raised by the Quorum contract.
type QuorumTableRefreshed struct {
	Id         uint32
	FromRound  uint32
	Operators  *big.Int
	TotalStake *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const QuorumTableRefreshedEventName = "TableRefreshed"

// ContractEventName returns the user-defined event name.
func (QuorumTableRefreshed) ContractEventName() string {
	return QuorumTableRefreshedEventName
}

// UnpackTableRefreshedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TableRefreshed(uint32 indexed id, uint32 fromRound, uint256 operators, uint256 totalStake)
func (quorum *Quorum) UnpackTableRefreshedEvent(log *types.Log) (*QuorumTableRefreshed, error) {
	event := "TableRefreshed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != quorum.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(QuorumTableRefreshed)
	if len(log.Data) > 0 {
		if err := quorum.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range quorum.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (quorum *Quorum) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], quorum.abi.Errors["InvalidPoint"].ID.Bytes()[:4]) {
		return quorum.UnpackInvalidPointError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["InvalidRoots"].ID.Bytes()[:4]) {
		return quorum.UnpackInvalidRootsError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["InvalidSignature"].ID.Bytes()[:4]) {
		return quorum.UnpackInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["NoStake"].ID.Bytes()[:4]) {
		return quorum.UnpackNoStakeError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["NotEnoughStake"].ID.Bytes()[:4]) {
		return quorum.UnpackNotEnoughStakeError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["TableExpired"].ID.Bytes()[:4]) {
		return quorum.UnpackTableExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["TableNotStored"].ID.Bytes()[:4]) {
		return quorum.UnpackTableNotStoredError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["TooManyOperators"].ID.Bytes()[:4]) {
		return quorum.UnpackTooManyOperatorsError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["UnknownOperator"].ID.Bytes()[:4]) {
		return quorum.UnpackUnknownOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["WrongTable"].ID.Bytes()[:4]) {
		return quorum.UnpackWrongTableError(raw[4:])
	}
	if bytes.Equal(raw[:4], quorum.abi.Errors["ZeroRoundLength"].ID.Bytes()[:4]) {
		return quorum.UnpackZeroRoundLengthError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// QuorumInvalidPoint represents a InvalidPoint error raised by the Quorum contract.
type QuorumInvalidPoint struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPoint()
func QuorumInvalidPointErrorID() common.Hash {
	return common.HexToHash("0xb8fedf87e792a9d748e133fbebf786ae0bd441dc3d31476dd4f8b972707ef4b4")
}

// UnpackInvalidPointError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPoint()
func (quorum *Quorum) UnpackInvalidPointError(raw []byte) (*QuorumInvalidPoint, error) {
	out := new(QuorumInvalidPoint)
	if err := quorum.abi.UnpackIntoInterface(out, "InvalidPoint", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumInvalidRoots represents a InvalidRoots error raised by the Quorum contract.
type QuorumInvalidRoots struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidRoots()
func QuorumInvalidRootsErrorID() common.Hash {
	return common.HexToHash("0xfd055c4121ac9eb88fc210f2e83518c7a2b1bf3f1209185167ae9d8d3ed071b9")
}

// UnpackInvalidRootsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidRoots()
func (quorum *Quorum) UnpackInvalidRootsError(raw []byte) (*QuorumInvalidRoots, error) {
	out := new(QuorumInvalidRoots)
	if err := quorum.abi.UnpackIntoInterface(out, "InvalidRoots", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumInvalidSignature represents a InvalidSignature error raised by the Quorum contract.
type QuorumInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSignature()
func QuorumInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0x8baa579fce362245063d36f11747a89dd489c54795634fc673cc0e0db51fedc5")
}

// UnpackInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSignature()
func (quorum *Quorum) UnpackInvalidSignatureError(raw []byte) (*QuorumInvalidSignature, error) {
	out := new(QuorumInvalidSignature)
	if err := quorum.abi.UnpackIntoInterface(out, "InvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumNoStake represents a NoStake error raised by the Quorum contract.
type QuorumNoStake struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoStake()
func QuorumNoStakeErrorID() common.Hash {
	return common.HexToHash("0xcacf989aac3eb92b7fad62bfde1c521bf56012a00ad1d6400c34df5fadc012f2")
}

// UnpackNoStakeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoStake()
func (quorum *Quorum) UnpackNoStakeError(raw []byte) (*QuorumNoStake, error) {
	out := new(QuorumNoStake)
	if err := quorum.abi.UnpackIntoInterface(out, "NoStake", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumNotEnoughStake represents a NotEnoughStake error raised by the Quorum contract.
type QuorumNotEnoughStake struct {
	Signed *big.Int
	Total  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEnoughStake(uint256 signed, uint256 total)
func QuorumNotEnoughStakeErrorID() common.Hash {
	return common.HexToHash("0x3d42d257635db18d0683c9a2161d42cca9e30f275364b91020721bf12306a3c1")
}

// UnpackNotEnoughStakeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEnoughStake(uint256 signed, uint256 total)
func (quorum *Quorum) UnpackNotEnoughStakeError(raw []byte) (*QuorumNotEnoughStake, error) {
	out := new(QuorumNotEnoughStake)
	if err := quorum.abi.UnpackIntoInterface(out, "NotEnoughStake", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumTableExpired represents a TableExpired error raised by the Quorum contract.
type QuorumTableExpired struct {
	Table uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TableExpired(uint32 table)
func QuorumTableExpiredErrorID() common.Hash {
	return common.HexToHash("0x05e8be0a0e43c155beba98482c4d58f48c8d9efb39e829987962f3d9ed5258d1")
}

// UnpackTableExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TableExpired(uint32 table)
func (quorum *Quorum) UnpackTableExpiredError(raw []byte) (*QuorumTableExpired, error) {
	out := new(QuorumTableExpired)
	if err := quorum.abi.UnpackIntoInterface(out, "TableExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumTableNotStored represents a TableNotStored error raised by the Quorum contract.
type QuorumTableNotStored struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TableNotStored()
func QuorumTableNotStoredErrorID() common.Hash {
	return common.HexToHash("0x5e6f9280f09aba788d032dc5362fd56a46f5d5e4373443c6647b38579522ca8c")
}

// UnpackTableNotStoredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TableNotStored()
func (quorum *Quorum) UnpackTableNotStoredError(raw []byte) (*QuorumTableNotStored, error) {
	out := new(QuorumTableNotStored)
	if err := quorum.abi.UnpackIntoInterface(out, "TableNotStored", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumTooManyOperators represents a TooManyOperators error raised by the Quorum contract.
type QuorumTooManyOperators struct {
	Count *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyOperators(uint256 count)
func QuorumTooManyOperatorsErrorID() common.Hash {
	return common.HexToHash("0x998e57423b2a305e3690b4fca8942b7e701c7903fd9b0f8072cda70f75344558")
}

// UnpackTooManyOperatorsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyOperators(uint256 count)
func (quorum *Quorum) UnpackTooManyOperatorsError(raw []byte) (*QuorumTooManyOperators, error) {
	out := new(QuorumTooManyOperators)
	if err := quorum.abi.UnpackIntoInterface(out, "TooManyOperators", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumUnknownOperator represents a UnknownOperator error raised by the Quorum contract.
type QuorumUnknownOperator struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownOperator()
func QuorumUnknownOperatorErrorID() common.Hash {
	return common.HexToHash("0x31158d11195648ada01ccf50424897a5161fc1dccdde451fdd37513704cd7744")
}

// UnpackUnknownOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownOperator()
func (quorum *Quorum) UnpackUnknownOperatorError(raw []byte) (*QuorumUnknownOperator, error) {
	out := new(QuorumUnknownOperator)
	if err := quorum.abi.UnpackIntoInterface(out, "UnknownOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumWrongTable represents a WrongTable error raised by the Quorum contract.
type QuorumWrongTable struct {
	Table uint32
	Round uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongTable(uint32 table, uint32 round)
func QuorumWrongTableErrorID() common.Hash {
	return common.HexToHash("0x7cfa375d6027b86d9a0b928ebdd991604f45602d3e8821ff7f3483fbab68553d")
}

// UnpackWrongTableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongTable(uint32 table, uint32 round)
func (quorum *Quorum) UnpackWrongTableError(raw []byte) (*QuorumWrongTable, error) {
	out := new(QuorumWrongTable)
	if err := quorum.abi.UnpackIntoInterface(out, "WrongTable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// QuorumZeroRoundLength represents a ZeroRoundLength error raised by the Quorum contract.
type QuorumZeroRoundLength struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRoundLength()
func QuorumZeroRoundLengthErrorID() common.Hash {
	return common.HexToHash("0x86dd9bf610f7268e10802388c272d78ed0d276490878c4a2352d3c2a9dcd5f22")
}

// UnpackZeroRoundLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRoundLength()
func (quorum *Quorum) UnpackZeroRoundLengthError(raw []byte) (*QuorumZeroRoundLength, error) {
	out := new(QuorumZeroRoundLength)
	if err := quorum.abi.UnpackIntoInterface(out, "ZeroRoundLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ServiceManagerMetaData contains all meta data concerning the ServiceManager contract.
var ServiceManagerMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractIAllocationManager\",\"name\":\"allocations\",\"type\":\"address\"},{\"internalType\":\"contractIPermissionController\",\"name\":\"permissions\",\"type\":\"address\"},{\"internalType\":\"contractIRewardsCoordinator\",\"name\":\"rewards\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyConnected\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"count\",\"type\":\"uint256\"}],\"name\":\"InvalidAggregatorCount\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"}],\"name\":\"NotMiddleware\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotSlasher\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"url\",\"type\":\"string\"}],\"indexed\":false,\"internalType\":\"structServiceManager.Aggregator[]\",\"name\":\"aggregators\",\"type\":\"tuple[]\"}],\"name\":\"AggregatorsSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"MAX_AGGREGATORS\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"aggregators\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"url\",\"type\":\"string\"}],\"internalType\":\"structServiceManager.Aggregator[]\",\"name\":\"\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"contractIRegistryCoordinator\",\"name\":\"coordinator_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"proxyAdmin_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"treasury\",\"type\":\"address\"}],\"name\":\"connect\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"coordinator\",\"outputs\":[{\"internalType\":\"contractIRegistryCoordinator\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"isPauser\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"manage\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"proxyAdmin\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"url\",\"type\":\"string\"}],\"internalType\":\"structServiceManager.Aggregator[]\",\"name\":\"list\",\"type\":\"tuple[]\"}],\"name\":\"setAggregators\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"uri\",\"type\":\"string\"}],\"name\":\"setMetadataURI\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"claimer\",\"type\":\"address\"}],\"name\":\"setRefundClaimer\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"slasher_\",\"type\":\"address\"}],\"name\":\"setSlasher\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"penalty\",\"type\":\"uint256\"}],\"name\":\"slash\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"slasher\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"unpauser\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "ServiceManager",
	Bin: "0x60e03461013757601f61257538819003918201601f19168301916001600160401b0383118484101761013b578084926060946040528339810103126101375780516001600160a01b0381168103610137576020820151916001600160a01b03831683036101375760400151916001600160a01b038316830361013757600180546001600160a01b03199081169091555f805433928116831782556040519592916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a360c05260a0526080526124259081610150823960805181818161053f01528181610d4d01528181611090015281816119ed0152612302015260a051818181610df2015281816112080152612248015260c05181818161070001528181610e6d01526111c90152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f905f3560e01c90816302fb4d85146119795750806306cc3a451461193f5780630a009097146118ed5780630d6dc0fa14611271578063213bf7f614610fd75780633e47158c14610f8557806345d8a75b146109fe57806346fbf68e1461099f5780635630c9b1146107845780636666f7de146106a8578063715018a6146105e4578063750521f5146104cf57806379ba50971461036d5780638da5cb5b146101b0578063aabc2496146102a5578063b134427114610253578063e30c397814610201578063eab66d7a146101b05763f2fde38b146100ef575f80fd5b346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5773ffffffffffffffffffffffffffffffffffffffff61013b611f84565b6101436121b2565b16807fffffffffffffffffffffffff0000000000000000000000000000000000000000600154161760015573ffffffffffffffffffffffffffffffffffffffff8254167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227008380a380f35b80fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5773ffffffffffffffffffffffffffffffffffffffff6020915416604051908152f35b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57602073ffffffffffffffffffffffffffffffffffffffff60015416604051908152f35b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57602073ffffffffffffffffffffffffffffffffffffffff60045416604051908152f35b50346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad576102dd611f84565b6102e56121b2565b6004549073ffffffffffffffffffffffffffffffffffffffff82166103455773ffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffffff0000000000000000000000000000000000000000911691161760045580f35b6004837f01ce0088000000000000000000000000000000000000000000000000000000008152fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad573373ffffffffffffffffffffffffffffffffffffffff600154160361044b577fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001558054337fffffffffffffffffffffffff0000000000000000000000000000000000000000821617825573ffffffffffffffffffffffffffffffffffffffff3391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08380a380f35b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602960248201527f4f776e61626c6532537465703a2063616c6c6572206973206e6f74207468652060448201527f6e6577206f776e657200000000000000000000000000000000000000000000006064820152fd5b50346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad578060043567ffffffffffffffff81116105e157610520903690600401611fa7565b6105286121b2565b73ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001691823b156105de576105b1928492836040518096819582947fa9821821000000000000000000000000000000000000000000000000000000008452306004850152604060248501526044840191612174565b03925af180156105d3576105c25750f35b816105cc91612034565b6101ad5780f35b6040513d84823e3d90fd5b50505b50fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5761061b6121b2565b7fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001558073ffffffffffffffffffffffffffffffffffffffff81547fffffffffffffffffffffffff000000000000000000000000000000000000000081168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a380f35b50346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57806106e1611f84565b6106e96121b2565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016803b15610780576040517ff22cef8500000000000000000000000000000000000000000000000000000000815230600482015273ffffffffffffffffffffffffffffffffffffffff909216602483015282908290818381604481016105b1565b5050fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad576006546107bf81612075565b6107cc6040519182612034565b818152602081018092600685527ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3f85925b8284106108ac57868587604051928392602084019060208552518091526040840160408260051b8601019392905b82821061083a57505050500390f35b9193602061089c827fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc060019597998495030186526040838a5173ffffffffffffffffffffffffffffffffffffffff815116845201519181858201520190611fd5565b960192019201859493919261082b565b6040516108b881612018565b825473ffffffffffffffffffffffffffffffffffffffff1681526040516001840180548a916108e682612108565b808552916001811690811561095c5750600114610927575b505092600292826109156020946001970382612034565b838201528152019201930192906107fd565b8b5260208b208b92505b818310610946575050810160200182826108fe565b6001816020925483868801015201920191610931565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208087019190915292151560051b850190920192508491508390506108fe565b50346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5760209073ffffffffffffffffffffffffffffffffffffffff806109f0611f84565b925416911614604051908152f35b50346101ad5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad576004359073ffffffffffffffffffffffffffffffffffffffff82168092036101ad576024359173ffffffffffffffffffffffffffffffffffffffff8316809303610f81576044359073ffffffffffffffffffffffffffffffffffffffff8216809203610f7d57610a9c6121b2565b6002549373ffffffffffffffffffffffffffffffffffffffff8516610f55577fffffffffffffffffffffffff00000000000000000000000000000000000000008495839282600354161760035516176002556040517f68304835000000000000000000000000000000000000000000000000000000008152602081600481855afa8015610f4a578490610ee7575b73ffffffffffffffffffffffffffffffffffffffff9150167fffffffffffffffffffffffff00000000000000000000000000000000000000006005541617600555610d366060610bd6604051610b808382612034565b603081527f6372656174654f70657261746f725365747328616464726573732c2875696e7460208201527f33322c616464726573735b5d295b5d2900000000000000000000000000000000604082015284612230565b610c3c604051610be68382612034565b603681527f6465726567697374657246726f6d4f70657261746f725365747328286164647260208201527f6573732c616464726573732c75696e7433325b5d292900000000000000000000604082015284612230565b610cbb73ffffffffffffffffffffffffffffffffffffffff6005541660405190610c668483612034565b603482527f61646453747261746567696573546f4f70657261746f7253657428616464726560208301527f73732c75696e7433322c616464726573735b5d290000000000000000000000006040830152612230565b73ffffffffffffffffffffffffffffffffffffffff60055416610ce16040519283612034565b603982527f72656d6f76655374726174656769657346726f6d4f70657261746f725365742860208301527f616464726573732c75696e7433322c616464726573735b5d29000000000000006040830152612230565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016803b156105de576040517fd3d96ff400000000000000000000000000000000000000000000000000000000815230600482015273ffffffffffffffffffffffffffffffffffffffff92909216602483015283908290604490829084905af1908115610edc578391610ec7575b505073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690813b156107805782916084839260405194859384927f950d806e000000000000000000000000000000000000000000000000000000008452306004850152602484015273ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660448401527f0ca298990000000000000000000000000000000000000000000000000000000060648401525af180156105d3576105c25750f35b81610ed191612034565b6105e157815f610dd9565b6040513d85823e3d90fd5b506020813d602011610f42575b81610f0160209383612034565b810103126105de575173ffffffffffffffffffffffffffffffffffffffff811681036105de5773ffffffffffffffffffffffffffffffffffffffff90610b2a565b3d9150610ef4565b6040513d86823e3d90fd5b6004847f01ce0088000000000000000000000000000000000000000000000000000000008152fd5b8280fd5b5080fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57602073ffffffffffffffffffffffffffffffffffffffff60035416604051908152f35b50346101ad5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5761100f611f84565b60243567ffffffffffffffff8111610f7d5761102f903690600401611fa7565b916110386121b2565b73ffffffffffffffffffffffffffffffffffffffff6002541673ffffffffffffffffffffffffffffffffffffffff82169081148015611250575b801561122f575b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016821480156111f0575b80156111b1575b816111a8575b501561117d5750836110d7846120ce565b926110e56040519485612034565b848452602084013686830111610f7d578260208761117198839585378701015260405194611114604087612034565b601e86527f416464726573733a206c6f772d6c6576656c2063616c6c206661696c656400006020870152519082855af13d15611175573d91611155836120ce565b926111636040519485612034565b83523d86602085013e612348565b5080f35b606091612348565b7f470c824b000000000000000000000000000000000000000000000000000000008552600452602484fd5b9050155f6110c6565b5073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001682146110c0565b5073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001682146110b9565b5073ffffffffffffffffffffffffffffffffffffffff600354168114611079565b5073ffffffffffffffffffffffffffffffffffffffff600554168114611072565b50346101ad5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad5760043567ffffffffffffffff8111610f815736602382011215610f8157806004013567ffffffffffffffff8111610f7d578060051b9136602484830101116118e9576112eb6121b2565b811515806118de575b156118b257600654846006558061177e575b5083929192917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9d82360301925b848110156116475760248160051b8401013584811215611643578301600654680100000000000000008110156116165760018101806006558110156115e9576006885260011b807ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3f019060248301359173ffffffffffffffffffffffffffffffffffffffff83168093036115e5577ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d40927fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055019060448101357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe17fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdc83360301018112156115e1570160240180359067ffffffffffffffff82116115e15781360360208201136115e15761148b8354612108565b601f811161159e575b508890601f83116001146114f5576001949392918a91836114e7575b50507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff82861b9260031b1c19161790555b01611333565b602092500101355f806114b0565b838a5260208a20917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe084168b5b818110611584575091600196959492918388959310611549575b505050811b0190556114e1565b01602001357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff600384901b60f8161c191690555f808061153c565b919360206001819282888801013581550195019201611522565b82811115611494576115d390848b5260208b2090601f850160051c90602086106115d9575b601f82910160051c039101612159565b5f611494565b8c91506115c3565b8880fd5b8980fd5b6024887f4e487b710000000000000000000000000000000000000000000000000000000081526032600452fd5b6024887f4e487b710000000000000000000000000000000000000000000000000000000081526041600452fd5b8680fd5b509084939291604051938060208601602087525260408086019286010193602484019387915b83831061169e57887f7c50655cb1f796013fce16310d25d6fdc4d21139366a7481ee5a3db16ea9d04f8989038aa180f35b9091929394957fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08882030186528635828112156115e5578301602481013573ffffffffffffffffffffffffffffffffffffffff811680910361177a5782526044810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffbd368290030182121561177a5760249101016020813591019067ffffffffffffffff811161177a57803603821361177a5761176c6020928392604086818660019901520191612174565b98019601949301919061166d565b8a80fd5b8060011b907f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8116036118855760068552845b8181106117be5750611306565b80866002927ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3f0155867ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d4082016118148154612108565b80611823575b505050016117b1565b601f81116001146118395750555b865f8061181a565b8183526020832061187591601f0160051c7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0190600101612159565b8082528160208120915555611831565b6024857f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b602484837fbe1e030d000000000000000000000000000000000000000000000000000000008252600452fd5b5060108211156112f4565b8380fd5b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57602073ffffffffffffffffffffffffffffffffffffffff60025416604051908152f35b50346101ad57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101ad57602060405160108152f35b905034611e6f5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112611e6f576119b2611f84565b916024359073ffffffffffffffffffffffffffffffffffffffff600454163303611f5c5773ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690611a1784612018565b30845263ffffffff602085015f815273ffffffffffffffffffffffffffffffffffffffff604051967f4177a87c00000000000000000000000000000000000000000000000000000000885251166004870152511660248501525f84604481855afa938415611f51575f94611ea0575b5093909183517fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0611acf611ab983612075565b92611ac76040519485612034565b808452612075565b013660208301375f955b8551871015611c5a5782611aed888461208d565b52865b80151580611be7575b15611bdb577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8101818111611bae5773ffffffffffffffffffffffffffffffffffffffff611b47828a61208d565b511690611b7573ffffffffffffffffffffffffffffffffffffffff611b6c858c61208d565b5116918a61208d565b52611b80828961208d565b528015611bae577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01611af0565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b50600190960195611ad9565b5073ffffffffffffffffffffffffffffffffffffffff611c07828961208d565b51167fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8201828111611bae57611c5273ffffffffffffffffffffffffffffffffffffffff918a61208d565b511611611af9565b858286866040519060a082019082821067ffffffffffffffff831117611e735773ffffffffffffffffffffffffffffffffffffffff9160405216815260208101935f85526040820190815260608201938452604093845191611cbc8684612034565b600e83527f646f75626c65207369676e696e67000000000000000000000000000000000000602084015260808401928352843b15611e6f5785517f3635205700000000000000000000000000000000000000000000000000000000815230600482015260248101879052935173ffffffffffffffffffffffffffffffffffffffff166044850152955163ffffffff166064840152945160a06084840152805160e484018190529295869361010485019392602001905f5b818110611e405750505051917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffbc8482030160a4850152602080845192838152019301905f5b818110611e27575050505f83611dfc8296948294517fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffbc8483030160c4850152611fd5565b03925af1908115611e1e5750611e10575080f35b611e1c91505f90612034565b005b513d5f823e3d90fd5b8251855288955060209485019490920191600101611db8565b825173ffffffffffffffffffffffffffffffffffffffff16865289965060209586019590920191600101611d73565b5f80fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b9093503d805f833e611eb28183612034565b810190602081830312611e6f5780519067ffffffffffffffff8211611e6f57019080601f83011215611e6f57815190611eea82612075565b92611ef86040519485612034565b82845260208085019360051b820101918211611e6f57602001915b818310611f2457505050925f611a86565b825173ffffffffffffffffffffffffffffffffffffffff81168103611e6f57815260209283019201611f13565b6040513d5f823e3d90fd5b7fdabc4ad9000000000000000000000000000000000000000000000000000000005f5260045ffd5b6004359073ffffffffffffffffffffffffffffffffffffffff82168203611e6f57565b9181601f84011215611e6f5782359167ffffffffffffffff8311611e6f5760208381860195010111611e6f57565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b6040810190811067ffffffffffffffff821117611e7357604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117611e7357604052565b67ffffffffffffffff8111611e735760051b60200190565b80518210156120a15760209160051b010190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b67ffffffffffffffff8111611e7357601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b90600182811c9216801561214f575b602083101461212257565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691612117565b5f5b82811061216757505050565b5f8282015560010161215b565b601f82602094937fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe093818652868601375f8582860101520116010190565b73ffffffffffffffffffffffffffffffffffffffff5f541633036121d257565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602060248201527f4f776e61626c653a2063616c6c6572206973206e6f7420746865206f776e65726044820152fd5b9073ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016906020815191012091813b15611e6f57608473ffffffffffffffffffffffffffffffffffffffff915f80947fffffffff0000000000000000000000000000000000000000000000000000000060405197889687957f950d806e00000000000000000000000000000000000000000000000000000000875230600488015216602486015273ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660448601521660648401525af18015611f515761233c5750565b5f61234691612034565b565b919290156123c3575081511561235c575090565b3b156123655790565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b8251909150156123d65750805190602001fd5b612414906040519182917f08c379a0000000000000000000000000000000000000000000000000000000008352602060048401526024830190611fd5565b0390fdfea164736f6c6343000825000a",
}

// ServiceManager is an auto generated Go binding around an Ethereum contract.
type ServiceManager struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ServiceManager) GetABI() abi.ABI {
	return c.abi
}

// NewServiceManager creates a new instance of ServiceManager.
func NewServiceManager() *ServiceManager {
	parsed, err := ServiceManagerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ServiceManager{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ServiceManager) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address allocations, address permissions, address rewards) returns()
func (serviceManager *ServiceManager) PackConstructor(allocations common.Address, permissions common.Address, rewards common.Address) []byte {
	enc, err := serviceManager.abi.Pack("", allocations, permissions, rewards)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackMAXAGGREGATORS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06cc3a45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_AGGREGATORS() view returns(uint256)
func (serviceManager *ServiceManager) PackMAXAGGREGATORS() []byte {
	enc, err := serviceManager.abi.Pack("MAX_AGGREGATORS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXAGGREGATORS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06cc3a45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_AGGREGATORS() view returns(uint256)
func (serviceManager *ServiceManager) TryPackMAXAGGREGATORS() ([]byte, error) {
	return serviceManager.abi.Pack("MAX_AGGREGATORS")
}

// UnpackMAXAGGREGATORS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06cc3a45.
//
// Solidity: function MAX_AGGREGATORS() view returns(uint256)
func (serviceManager *ServiceManager) UnpackMAXAGGREGATORS(data []byte) (*big.Int, error) {
	out, err := serviceManager.abi.Unpack("MAX_AGGREGATORS", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (serviceManager *ServiceManager) PackAcceptOwnership() []byte {
	enc, err := serviceManager.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (serviceManager *ServiceManager) TryPackAcceptOwnership() ([]byte, error) {
	return serviceManager.abi.Pack("acceptOwnership")
}

// PackAggregators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5630c9b1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function aggregators() view returns((address,string)[])
func (serviceManager *ServiceManager) PackAggregators() []byte {
	enc, err := serviceManager.abi.Pack("aggregators")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAggregators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5630c9b1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function aggregators() view returns((address,string)[])
func (serviceManager *ServiceManager) TryPackAggregators() ([]byte, error) {
	return serviceManager.abi.Pack("aggregators")
}

// UnpackAggregators is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5630c9b1.
//
// Solidity: function aggregators() view returns((address,string)[])
func (serviceManager *ServiceManager) UnpackAggregators(data []byte) ([]ServiceManagerAggregator, error) {
	out, err := serviceManager.abi.Unpack("aggregators", data)
	if err != nil {
		return *new([]ServiceManagerAggregator), err
	}
	out0 := *abi.ConvertType(out[0], new([]ServiceManagerAggregator)).(*[]ServiceManagerAggregator)
	return out0, nil
}

// PackConnect is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x45d8a75b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function connect(address coordinator_, address proxyAdmin_, address treasury) returns()
func (serviceManager *ServiceManager) PackConnect(coordinator common.Address, proxyAdmin common.Address, treasury common.Address) []byte {
	enc, err := serviceManager.abi.Pack("connect", coordinator, proxyAdmin, treasury)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackConnect is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x45d8a75b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function connect(address coordinator_, address proxyAdmin_, address treasury) returns()
func (serviceManager *ServiceManager) TryPackConnect(coordinator common.Address, proxyAdmin common.Address, treasury common.Address) ([]byte, error) {
	return serviceManager.abi.Pack("connect", coordinator, proxyAdmin, treasury)
}

// PackCoordinator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a009097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function coordinator() view returns(address)
func (serviceManager *ServiceManager) PackCoordinator() []byte {
	enc, err := serviceManager.abi.Pack("coordinator")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCoordinator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a009097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function coordinator() view returns(address)
func (serviceManager *ServiceManager) TryPackCoordinator() ([]byte, error) {
	return serviceManager.abi.Pack("coordinator")
}

// UnpackCoordinator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0a009097.
//
// Solidity: function coordinator() view returns(address)
func (serviceManager *ServiceManager) UnpackCoordinator(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("coordinator", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackIsPauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46fbf68e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isPauser(address account) view returns(bool)
func (serviceManager *ServiceManager) PackIsPauser(account common.Address) []byte {
	enc, err := serviceManager.abi.Pack("isPauser", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsPauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46fbf68e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isPauser(address account) view returns(bool)
func (serviceManager *ServiceManager) TryPackIsPauser(account common.Address) ([]byte, error) {
	return serviceManager.abi.Pack("isPauser", account)
}

// UnpackIsPauser is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x46fbf68e.
//
// Solidity: function isPauser(address account) view returns(bool)
func (serviceManager *ServiceManager) UnpackIsPauser(data []byte) (bool, error) {
	out, err := serviceManager.abi.Unpack("isPauser", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackManage is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x213bf7f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function manage(address target, bytes data) returns()
func (serviceManager *ServiceManager) PackManage(target common.Address, data []byte) []byte {
	enc, err := serviceManager.abi.Pack("manage", target, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackManage is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x213bf7f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function manage(address target, bytes data) returns()
func (serviceManager *ServiceManager) TryPackManage(target common.Address, data []byte) ([]byte, error) {
	return serviceManager.abi.Pack("manage", target, data)
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (serviceManager *ServiceManager) PackOwner() []byte {
	enc, err := serviceManager.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (serviceManager *ServiceManager) TryPackOwner() ([]byte, error) {
	return serviceManager.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (serviceManager *ServiceManager) UnpackOwner(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (serviceManager *ServiceManager) PackPendingOwner() []byte {
	enc, err := serviceManager.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (serviceManager *ServiceManager) TryPackPendingOwner() ([]byte, error) {
	return serviceManager.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (serviceManager *ServiceManager) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e47158c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proxyAdmin() view returns(address)
func (serviceManager *ServiceManager) PackProxyAdmin() []byte {
	enc, err := serviceManager.abi.Pack("proxyAdmin")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProxyAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e47158c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proxyAdmin() view returns(address)
func (serviceManager *ServiceManager) TryPackProxyAdmin() ([]byte, error) {
	return serviceManager.abi.Pack("proxyAdmin")
}

// UnpackProxyAdmin is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e47158c.
//
// Solidity: function proxyAdmin() view returns(address)
func (serviceManager *ServiceManager) UnpackProxyAdmin(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("proxyAdmin", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (serviceManager *ServiceManager) PackRenounceOwnership() []byte {
	enc, err := serviceManager.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (serviceManager *ServiceManager) TryPackRenounceOwnership() ([]byte, error) {
	return serviceManager.abi.Pack("renounceOwnership")
}

// PackSetAggregators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d6dc0fa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAggregators((address,string)[] list) returns()
func (serviceManager *ServiceManager) PackSetAggregators(list []ServiceManagerAggregator) []byte {
	enc, err := serviceManager.abi.Pack("setAggregators", list)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAggregators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d6dc0fa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAggregators((address,string)[] list) returns()
func (serviceManager *ServiceManager) TryPackSetAggregators(list []ServiceManagerAggregator) ([]byte, error) {
	return serviceManager.abi.Pack("setAggregators", list)
}

// PackSetMetadataURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x750521f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setMetadataURI(string uri) returns()
func (serviceManager *ServiceManager) PackSetMetadataURI(uri string) []byte {
	enc, err := serviceManager.abi.Pack("setMetadataURI", uri)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetMetadataURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x750521f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setMetadataURI(string uri) returns()
func (serviceManager *ServiceManager) TryPackSetMetadataURI(uri string) ([]byte, error) {
	return serviceManager.abi.Pack("setMetadataURI", uri)
}

// PackSetRefundClaimer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6666f7de.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setRefundClaimer(address claimer) returns()
func (serviceManager *ServiceManager) PackSetRefundClaimer(claimer common.Address) []byte {
	enc, err := serviceManager.abi.Pack("setRefundClaimer", claimer)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetRefundClaimer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6666f7de.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setRefundClaimer(address claimer) returns()
func (serviceManager *ServiceManager) TryPackSetRefundClaimer(claimer common.Address) ([]byte, error) {
	return serviceManager.abi.Pack("setRefundClaimer", claimer)
}

// PackSetSlasher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaabc2496.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setSlasher(address slasher_) returns()
func (serviceManager *ServiceManager) PackSetSlasher(slasher common.Address) []byte {
	enc, err := serviceManager.abi.Pack("setSlasher", slasher)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetSlasher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaabc2496.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setSlasher(address slasher_) returns()
func (serviceManager *ServiceManager) TryPackSetSlasher(slasher common.Address) ([]byte, error) {
	return serviceManager.abi.Pack("setSlasher", slasher)
}

// PackSlash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02fb4d85.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function slash(address operator, uint256 penalty) returns()
func (serviceManager *ServiceManager) PackSlash(operator common.Address, penalty *big.Int) []byte {
	enc, err := serviceManager.abi.Pack("slash", operator, penalty)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSlash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02fb4d85.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function slash(address operator, uint256 penalty) returns()
func (serviceManager *ServiceManager) TryPackSlash(operator common.Address, penalty *big.Int) ([]byte, error) {
	return serviceManager.abi.Pack("slash", operator, penalty)
}

// PackSlasher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1344271.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function slasher() view returns(address)
func (serviceManager *ServiceManager) PackSlasher() []byte {
	enc, err := serviceManager.abi.Pack("slasher")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSlasher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1344271.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function slasher() view returns(address)
func (serviceManager *ServiceManager) TryPackSlasher() ([]byte, error) {
	return serviceManager.abi.Pack("slasher")
}

// UnpackSlasher is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb1344271.
//
// Solidity: function slasher() view returns(address)
func (serviceManager *ServiceManager) UnpackSlasher(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("slasher", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (serviceManager *ServiceManager) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := serviceManager.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (serviceManager *ServiceManager) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return serviceManager.abi.Pack("transferOwnership", newOwner)
}

// PackUnpauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeab66d7a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unpauser() view returns(address)
func (serviceManager *ServiceManager) PackUnpauser() []byte {
	enc, err := serviceManager.abi.Pack("unpauser")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnpauser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeab66d7a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unpauser() view returns(address)
func (serviceManager *ServiceManager) TryPackUnpauser() ([]byte, error) {
	return serviceManager.abi.Pack("unpauser")
}

// UnpackUnpauser is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xeab66d7a.
//
// Solidity: function unpauser() view returns(address)
func (serviceManager *ServiceManager) UnpackUnpauser(data []byte) (common.Address, error) {
	out, err := serviceManager.abi.Unpack("unpauser", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// ServiceManagerAggregatorsSet represents a AggregatorsSet event raised by the ServiceManager contract.
type ServiceManagerAggregatorsSet struct {
	Aggregators []ServiceManagerAggregator
	Raw         *types.Log // Blockchain specific contextual infos
}

const ServiceManagerAggregatorsSetEventName = "AggregatorsSet"

// ContractEventName returns the user-defined event name.
func (ServiceManagerAggregatorsSet) ContractEventName() string {
	return ServiceManagerAggregatorsSetEventName
}

// UnpackAggregatorsSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AggregatorsSet((address,string)[] aggregators)
func (serviceManager *ServiceManager) UnpackAggregatorsSetEvent(log *types.Log) (*ServiceManagerAggregatorsSet, error) {
	event := "AggregatorsSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != serviceManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ServiceManagerAggregatorsSet)
	if len(log.Data) > 0 {
		if err := serviceManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range serviceManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ServiceManagerOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the ServiceManager contract.
type ServiceManagerOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ServiceManagerOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (ServiceManagerOwnershipTransferStarted) ContractEventName() string {
	return ServiceManagerOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (serviceManager *ServiceManager) UnpackOwnershipTransferStartedEvent(log *types.Log) (*ServiceManagerOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != serviceManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ServiceManagerOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := serviceManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range serviceManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ServiceManagerOwnershipTransferred represents a OwnershipTransferred event raised by the ServiceManager contract.
type ServiceManagerOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ServiceManagerOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ServiceManagerOwnershipTransferred) ContractEventName() string {
	return ServiceManagerOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (serviceManager *ServiceManager) UnpackOwnershipTransferredEvent(log *types.Log) (*ServiceManagerOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != serviceManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ServiceManagerOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := serviceManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range serviceManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (serviceManager *ServiceManager) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], serviceManager.abi.Errors["AlreadyConnected"].ID.Bytes()[:4]) {
		return serviceManager.UnpackAlreadyConnectedError(raw[4:])
	}
	if bytes.Equal(raw[:4], serviceManager.abi.Errors["InvalidAggregatorCount"].ID.Bytes()[:4]) {
		return serviceManager.UnpackInvalidAggregatorCountError(raw[4:])
	}
	if bytes.Equal(raw[:4], serviceManager.abi.Errors["NotMiddleware"].ID.Bytes()[:4]) {
		return serviceManager.UnpackNotMiddlewareError(raw[4:])
	}
	if bytes.Equal(raw[:4], serviceManager.abi.Errors["NotSlasher"].ID.Bytes()[:4]) {
		return serviceManager.UnpackNotSlasherError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ServiceManagerAlreadyConnected represents a AlreadyConnected error raised by the ServiceManager contract.
type ServiceManagerAlreadyConnected struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyConnected()
func ServiceManagerAlreadyConnectedErrorID() common.Hash {
	return common.HexToHash("0x01ce0088cda42d17dcabb508aa9120168fbaa5453670b86e483833db12ee6067")
}

// UnpackAlreadyConnectedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyConnected()
func (serviceManager *ServiceManager) UnpackAlreadyConnectedError(raw []byte) (*ServiceManagerAlreadyConnected, error) {
	out := new(ServiceManagerAlreadyConnected)
	if err := serviceManager.abi.UnpackIntoInterface(out, "AlreadyConnected", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ServiceManagerInvalidAggregatorCount represents a InvalidAggregatorCount error raised by the ServiceManager contract.
type ServiceManagerInvalidAggregatorCount struct {
	Count *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAggregatorCount(uint256 count)
func ServiceManagerInvalidAggregatorCountErrorID() common.Hash {
	return common.HexToHash("0xbe1e030d594f10e43d0b313ddaf2c0e94c221d3dc13a820f08c84e43d2a11d88")
}

// UnpackInvalidAggregatorCountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAggregatorCount(uint256 count)
func (serviceManager *ServiceManager) UnpackInvalidAggregatorCountError(raw []byte) (*ServiceManagerInvalidAggregatorCount, error) {
	out := new(ServiceManagerInvalidAggregatorCount)
	if err := serviceManager.abi.UnpackIntoInterface(out, "InvalidAggregatorCount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ServiceManagerNotMiddleware represents a NotMiddleware error raised by the ServiceManager contract.
type ServiceManagerNotMiddleware struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotMiddleware(address target)
func ServiceManagerNotMiddlewareErrorID() common.Hash {
	return common.HexToHash("0x470c824bae485ff0ad09d7c40774af400b939762c7d131080c95477d8dc6078b")
}

// UnpackNotMiddlewareError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotMiddleware(address target)
func (serviceManager *ServiceManager) UnpackNotMiddlewareError(raw []byte) (*ServiceManagerNotMiddleware, error) {
	out := new(ServiceManagerNotMiddleware)
	if err := serviceManager.abi.UnpackIntoInterface(out, "NotMiddleware", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ServiceManagerNotSlasher represents a NotSlasher error raised by the ServiceManager contract.
type ServiceManagerNotSlasher struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSlasher()
func ServiceManagerNotSlasherErrorID() common.Hash {
	return common.HexToHash("0xdabc4ad974f0b1bfe08ddf989aab2789a89f58c74576a83c5e483ffd3622529c")
}

// UnpackNotSlasherError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSlasher()
func (serviceManager *ServiceManager) UnpackNotSlasherError(raw []byte) (*ServiceManagerNotSlasher, error) {
	out := new(ServiceManagerNotSlasher)
	if err := serviceManager.abi.UnpackIntoInterface(out, "NotSlasher", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherMetaData contains all meta data concerning the Slasher contract.
var SlasherMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractPulse\",\"name\":\"pulse\",\"type\":\"address\"},{\"internalType\":\"contractServiceManager\",\"name\":\"manager\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"penalty\",\"type\":\"uint64\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"AlreadySlashed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidPenalty\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidPoint\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidRoots\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSignature\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoConflict\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"}],\"name\":\"RoundNotStarted\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroRoundLength\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"first\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"second\",\"type\":\"bytes32\"}],\"name\":\"Slashed\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"PENALTY\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"schedule\",\"outputs\":[{\"components\":[{\"internalType\":\"uint64\",\"name\":\"start\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"length\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"settle\",\"type\":\"uint32\"}],\"internalType\":\"structRounds.Schedule\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256[4]\",\"name\":\"keyG2\",\"type\":\"uint256[4]\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"registryBlock\",\"type\":\"uint64\"},{\"internalType\":\"bytes32\",\"name\":\"registryHash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"base\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"baseReached\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"observations\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"idle\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"changes\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Report\",\"name\":\"report\",\"type\":\"tuple\"},{\"internalType\":\"uint256[2]\",\"name\":\"sigma\",\"type\":\"uint256[2]\"},{\"internalType\":\"uint256[]\",\"name\":\"roots\",\"type\":\"uint256[]\"}],\"internalType\":\"structSlasher.Signed\",\"name\":\"first\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"round\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"table\",\"type\":\"uint32\"},{\"internalType\":\"uint8\",\"name\":\"leader\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"registryBlock\",\"type\":\"uint64\"},{\"internalType\":\"bytes32\",\"name\":\"registryHash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"base\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"baseReached\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"observations\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"idle\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"changes\",\"type\":\"bytes32\"}],\"internalType\":\"structPulse.Report\",\"name\":\"report\",\"type\":\"tuple\"},{\"internalType\":\"uint256[2]\",\"name\":\"sigma\",\"type\":\"uint256[2]\"},{\"internalType\":\"uint256[]\",\"name\":\"roots\",\"type\":\"uint256[]\"}],\"internalType\":\"structSlasher.Signed\",\"name\":\"second\",\"type\":\"tuple\"}],\"name\":\"slash\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"slashedAt\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Slasher",
	Bin: "0x61016080604052346101de5760608161121b803803809161002082856102f8565b8339810103126101de578051906001600160a01b038216908183036101de576020810151926001600160a01b038416918285036101de57606061006760406004930161031b565b9460405192838092635830251360e11b82525afa9081156101ea575f91610269575b50602081019063ffffffff8251161561025a578051915160409091015163ffffffff90811660c0521660a0526001600160401b0390811660805283168015159081610247575b50156102385760049360209360e052610120526101005260405192838092630a00909760e01b82525afa9081156101ea575f916101f5575b50604051632efa2ca360e11b815290602090829060049082906001600160a01b03165afa9081156101ea575f916101a4575b5061014052604051610eda90816103418239608051818181610113015261099f015260a051818181610142015261095f015260c05181610169015260e0518181816105070152610766015261010051816102890152610120518161049e015261014051816103fe0152f35b90506020813d6020116101e2575b816101bf602093836102f8565b810103126101de57516001600160a01b03811681036101de575f610139565b5f80fd5b3d91506101b2565b6040513d5f823e3d90fd5b90506020813d602011610230575b81610210602093836102f8565b810103126101de57516001600160a01b03811681036101de576020610107565b3d9150610203565b63458eae5b60e01b5f5260045ffd5b670de0b6b3a7640000915011155f6100cf565b63436ecdfb60e11b5f5260045ffd5b90506060813d6060116102f0575b81610284606093836102f8565b810103126101de5760405190606082016001600160401b038111838210176102dc576102d19160409182526102b88161031b565b84526102c66020820161032f565b60208501520161032f565b60408201525f610089565b634e487b7160e01b5f52604160045260245ffd5b3d9150610277565b601f909101601f19168101906001600160401b038211908210176102dc57604052565b51906001600160401b03821682036101de57565b519063ffffffff821682036101de5756fe6080806040526004361015610012575f80fd5b5f905f3560e01c908163023933141461072a5750806306d8a0f8146101a1578063b0604a26146100ae5763fad7b5ff1461004a575f80fd5b346100ab5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ab57604060209173ffffffffffffffffffffffffffffffffffffffff61009b61078a565b1681528083522054604051908152f35b80fd5b50346100ab57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ab57604080516100ea816107be565b82815282602082015201526060604051610103816107be565b63ffffffff67ffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016918281528160406020830192827f00000000000000000000000000000000000000000000000000000000000000001684520191817f00000000000000000000000000000000000000000000000000000000000000001683526040519485525116602084015251166040820152f35b50346105555760e07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610555576101d961078a565b3660a4116105555760a43567ffffffffffffffff8111610555576101a07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8260040192360301126105555760c4359067ffffffffffffffff8211610555576101a07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc83600401933603011261055557610271816107ad565b9173ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001691604051917f71878445000000000000000000000000000000000000000000000000000000008352602083806102e28560048301610875565b0381875afa92831561054a575f936106f6575b50602060405180957f71878445000000000000000000000000000000000000000000000000000000008252818061032f8660048301610875565b03915afa93841561054a575f946106c2575b5063ffffffff851694851515806106ab575b806106a1575b156106795761036781610923565b67ffffffffffffffff4291161161064d5761039673ffffffffffffffffffffffffffffffffffffffff91610923565b961695865f525f60205267ffffffffffffffff60405f205491161115610621576040517ea1f4cb00000000000000000000000000000000000000000000000000000000815286600482015260408160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa801561054a5785915f916105a7575b50805115159384610593575b5083610581575b505050156105595760407f0853e0f4fed1f2b3f145a1d62929239ca2efbebbbfd21b2cad8f9f9f3775c7e0918593845f525f60205242835f205582519182526020820152a373ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001690813b15610555575f916044839260405194859384927f02fb4d85000000000000000000000000000000000000000000000000000000008452600484015267ffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660248401525af1801561054a5761053c575080f35b61054891505f90610823565b005b6040513d5f823e3d90fd5b5f80fd5b7f8baa579f000000000000000000000000000000000000000000000000000000005f5260045ffd5b61058b93506109ff565b5f8381610442565b819450856105a0926109ff565b925f61043b565b91505060403d60401161061a575b6105bf8183610823565b81016040828203126105555780601f8301121561055557604051916105e5604084610823565b82906040810192831161055557879392915b828210610607575050505f61042f565b81518152889450602091820191016105f7565b503d6105b5565b857f482f408e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b857f37b2a624000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f7412124e000000000000000000000000000000000000000000000000000000005f5260045ffd5b5084841415610359565b5063ffffffff6106ba836107ad565b168614610353565b9093506020813d6020116106ee575b816106de60209383610823565b810103126105555751925f610341565b3d91506106d1565b9092506020813d602011610722575b8161071260209383610823565b810103126105555751915f6102f5565b3d9150610705565b34610555575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126105555760209067ffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361055557565b3563ffffffff811681036105555790565b6060810190811067ffffffffffffffff8211176107da57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b6040810190811067ffffffffffffffff8211176107da57604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176107da57604052565b359063ffffffff8216820361055557565b6101408101929163ffffffff61088a82610864565b16825263ffffffff61089e60208301610864565b166020830152604081013560ff8116809103610555576040830152606081013567ffffffffffffffff81168091036105555761012091829160608501526080810135608085015260a081013560a085015263ffffffff61090060c08301610864565b1660c085015260e081013560e08501526101008101356101008501520135910152565b63ffffffff7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff91160163ffffffff81116109d25763ffffffff807f00000000000000000000000000000000000000000000000000000000000000001691160267ffffffffffffffff81169081036109d25767ffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000160167ffffffffffffffff81116109d25790565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b909161018081019283357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1833603018112156105555782019081359167ffffffffffffffff831161055557602001918060051b360383136105555761014092610a6792610c58565b9101610ab76040516020810190610a7e8286610e01565b6040846060830137610a9360a0820187610e01565b6080602460e08301376101408152610aad61016082610823565b5190208094610e28565b90604094855191610ac88784610823565b829036831161055557905b828210610c4857505050610aee610b109392610b0a92610e6d565b938551610afa81610807565b6001815260026020820152610e28565b90610e6d565b918051610180810181811067ffffffffffffffff8211176107da576020947f198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c284875f9781956101809852805187520151848601528401527f1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed60608401527f275dc4a288d1afb3cbb1ac09187524c7db36395df7be3b99e673b13a075a65ec60808401527f1d9befcd05a5323e6da4d435f3b617cdb3af83285c2df711ef39c01571827f9d60a0840152805160c0840152015160e08201526024356101008201526044356101208201526064356101408201526084356101608201526008620927c0fa60015f51149015610c205790565b7fb8fedf87000000000000000000000000000000000000000000000000000000005f5260045ffd5b8135815260209182019101610ad3565b9190917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476040918251610c8b8482610823565b8336823750065f935f5b84861015610df5578560051b82013590610dc857807f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4791097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478180097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476003818681818009090891828214610dac5750907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd479108610d7d5760017f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47815f940895019491610c95565b5050505050505b7ffd055c41000000000000000000000000000000000000000000000000000000005f5260045ffd5b955050505092505191610dbe83610807565b8252602082015290565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b50505050505050610d84565b905f905b60028210610e1257505050565b6020806001928551815201930191019091610e05565b9190916040906060825191610e3d8484610823565b8336843782956020855192610e51846107be565b805184520151602083015284820152600761ea60fa15610c2057565b9190604090815190610e7f8383610823565b823683378194835190608082019282841067ffffffffffffffff8511176107da576020809260809588528051855201518284015280518684015201516060820152600661ea60fa15610c205756fea164736f6c6343000825000a",
}

// Slasher is an auto generated Go binding around an Ethereum contract.
type Slasher struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Slasher) GetABI() abi.ABI {
	return c.abi
}

// NewSlasher creates a new instance of Slasher.
func NewSlasher() *Slasher {
	parsed, err := SlasherMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Slasher{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Slasher) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pulse, address manager, uint64 penalty) returns()
func (slasher *Slasher) PackConstructor(pulse common.Address, manager common.Address, penalty uint64) []byte {
	enc, err := slasher.abi.Pack("", pulse, manager, penalty)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackPENALTY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02393314.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function PENALTY() view returns(uint64)
func (slasher *Slasher) PackPENALTY() []byte {
	enc, err := slasher.abi.Pack("PENALTY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPENALTY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02393314.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function PENALTY() view returns(uint64)
func (slasher *Slasher) TryPackPENALTY() ([]byte, error) {
	return slasher.abi.Pack("PENALTY")
}

// UnpackPENALTY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x02393314.
//
// Solidity: function PENALTY() view returns(uint64)
func (slasher *Slasher) UnpackPENALTY(data []byte) (uint64, error) {
	out, err := slasher.abi.Unpack("PENALTY", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (slasher *Slasher) PackSchedule() []byte {
	enc, err := slasher.abi.Pack("schedule")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0604a26.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (slasher *Slasher) TryPackSchedule() ([]byte, error) {
	return slasher.abi.Pack("schedule")
}

// UnpackSchedule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb0604a26.
//
// Solidity: function schedule() view returns((uint64,uint32,uint32))
func (slasher *Slasher) UnpackSchedule(data []byte) (RoundsSchedule, error) {
	out, err := slasher.abi.Unpack("schedule", data)
	if err != nil {
		return *new(RoundsSchedule), err
	}
	out0 := *abi.ConvertType(out[0], new(RoundsSchedule)).(*RoundsSchedule)
	return out0, nil
}

// PackSlash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06d8a0f8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function slash(address operator, uint256[4] keyG2, ((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32),uint256[2],uint256[]) first, ((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32),uint256[2],uint256[]) second) returns()
func (slasher *Slasher) PackSlash(operator common.Address, keyG2 [4]*big.Int, first SlasherSigned, second SlasherSigned) []byte {
	enc, err := slasher.abi.Pack("slash", operator, keyG2, first, second)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSlash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06d8a0f8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function slash(address operator, uint256[4] keyG2, ((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32),uint256[2],uint256[]) first, ((uint32,uint32,uint8,uint64,bytes32,bytes32,uint32,bytes32,uint256,bytes32),uint256[2],uint256[]) second) returns()
func (slasher *Slasher) TryPackSlash(operator common.Address, keyG2 [4]*big.Int, first SlasherSigned, second SlasherSigned) ([]byte, error) {
	return slasher.abi.Pack("slash", operator, keyG2, first, second)
}

// PackSlashedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfad7b5ff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function slashedAt(address operator) view returns(uint256)
func (slasher *Slasher) PackSlashedAt(operator common.Address) []byte {
	enc, err := slasher.abi.Pack("slashedAt", operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSlashedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfad7b5ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function slashedAt(address operator) view returns(uint256)
func (slasher *Slasher) TryPackSlashedAt(operator common.Address) ([]byte, error) {
	return slasher.abi.Pack("slashedAt", operator)
}

// UnpackSlashedAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfad7b5ff.
//
// Solidity: function slashedAt(address operator) view returns(uint256)
func (slasher *Slasher) UnpackSlashedAt(data []byte) (*big.Int, error) {
	out, err := slasher.abi.Unpack("slashedAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// SlasherSlashed represents a Slashed event raised by the Slasher contract.
type SlasherSlashed struct {
	Operator common.Address
	Round    uint32
	First    [32]byte
	Second   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const SlasherSlashedEventName = "Slashed"

// ContractEventName returns the user-defined event name.
func (SlasherSlashed) ContractEventName() string {
	return SlasherSlashedEventName
}

// UnpackSlashedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Slashed(address indexed operator, uint32 indexed round, bytes32 first, bytes32 second)
func (slasher *Slasher) UnpackSlashedEvent(log *types.Log) (*SlasherSlashed, error) {
	event := "Slashed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != slasher.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SlasherSlashed)
	if len(log.Data) > 0 {
		if err := slasher.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range slasher.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (slasher *Slasher) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], slasher.abi.Errors["AlreadySlashed"].ID.Bytes()[:4]) {
		return slasher.UnpackAlreadySlashedError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["InvalidPenalty"].ID.Bytes()[:4]) {
		return slasher.UnpackInvalidPenaltyError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["InvalidPoint"].ID.Bytes()[:4]) {
		return slasher.UnpackInvalidPointError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["InvalidRoots"].ID.Bytes()[:4]) {
		return slasher.UnpackInvalidRootsError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["InvalidSignature"].ID.Bytes()[:4]) {
		return slasher.UnpackInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["NoConflict"].ID.Bytes()[:4]) {
		return slasher.UnpackNoConflictError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["RoundNotStarted"].ID.Bytes()[:4]) {
		return slasher.UnpackRoundNotStartedError(raw[4:])
	}
	if bytes.Equal(raw[:4], slasher.abi.Errors["ZeroRoundLength"].ID.Bytes()[:4]) {
		return slasher.UnpackZeroRoundLengthError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SlasherAlreadySlashed represents a AlreadySlashed error raised by the Slasher contract.
type SlasherAlreadySlashed struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadySlashed(address operator)
func SlasherAlreadySlashedErrorID() common.Hash {
	return common.HexToHash("0x482f408eec1dfcea525446411dab42be0c919eef184ae12e9ea142f3280aac7d")
}

// UnpackAlreadySlashedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadySlashed(address operator)
func (slasher *Slasher) UnpackAlreadySlashedError(raw []byte) (*SlasherAlreadySlashed, error) {
	out := new(SlasherAlreadySlashed)
	if err := slasher.abi.UnpackIntoInterface(out, "AlreadySlashed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherInvalidPenalty represents a InvalidPenalty error raised by the Slasher contract.
type SlasherInvalidPenalty struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPenalty()
func SlasherInvalidPenaltyErrorID() common.Hash {
	return common.HexToHash("0x458eae5b8f6cce3a17ba72b9bdd5d8f624a1bcd37754c88c8d7a1dd5dddb7dfd")
}

// UnpackInvalidPenaltyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPenalty()
func (slasher *Slasher) UnpackInvalidPenaltyError(raw []byte) (*SlasherInvalidPenalty, error) {
	out := new(SlasherInvalidPenalty)
	if err := slasher.abi.UnpackIntoInterface(out, "InvalidPenalty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherInvalidPoint represents a InvalidPoint error raised by the Slasher contract.
type SlasherInvalidPoint struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPoint()
func SlasherInvalidPointErrorID() common.Hash {
	return common.HexToHash("0xb8fedf87e792a9d748e133fbebf786ae0bd441dc3d31476dd4f8b972707ef4b4")
}

// UnpackInvalidPointError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPoint()
func (slasher *Slasher) UnpackInvalidPointError(raw []byte) (*SlasherInvalidPoint, error) {
	out := new(SlasherInvalidPoint)
	if err := slasher.abi.UnpackIntoInterface(out, "InvalidPoint", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherInvalidRoots represents a InvalidRoots error raised by the Slasher contract.
type SlasherInvalidRoots struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidRoots()
func SlasherInvalidRootsErrorID() common.Hash {
	return common.HexToHash("0xfd055c4121ac9eb88fc210f2e83518c7a2b1bf3f1209185167ae9d8d3ed071b9")
}

// UnpackInvalidRootsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidRoots()
func (slasher *Slasher) UnpackInvalidRootsError(raw []byte) (*SlasherInvalidRoots, error) {
	out := new(SlasherInvalidRoots)
	if err := slasher.abi.UnpackIntoInterface(out, "InvalidRoots", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherInvalidSignature represents a InvalidSignature error raised by the Slasher contract.
type SlasherInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSignature()
func SlasherInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0x8baa579fce362245063d36f11747a89dd489c54795634fc673cc0e0db51fedc5")
}

// UnpackInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSignature()
func (slasher *Slasher) UnpackInvalidSignatureError(raw []byte) (*SlasherInvalidSignature, error) {
	out := new(SlasherInvalidSignature)
	if err := slasher.abi.UnpackIntoInterface(out, "InvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherNoConflict represents a NoConflict error raised by the Slasher contract.
type SlasherNoConflict struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoConflict()
func SlasherNoConflictErrorID() common.Hash {
	return common.HexToHash("0x7412124e23106f671f0c15e99815ae376e602111b93496444e63ed6071334091")
}

// UnpackNoConflictError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoConflict()
func (slasher *Slasher) UnpackNoConflictError(raw []byte) (*SlasherNoConflict, error) {
	out := new(SlasherNoConflict)
	if err := slasher.abi.UnpackIntoInterface(out, "NoConflict", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherRoundNotStarted represents a RoundNotStarted error raised by the Slasher contract.
type SlasherRoundNotStarted struct {
	Round uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RoundNotStarted(uint32 round)
func SlasherRoundNotStartedErrorID() common.Hash {
	return common.HexToHash("0x37b2a624a2bfd710ecfffda8091178835c83c7e206b3bec600e6e3b4679c2d90")
}

// UnpackRoundNotStartedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RoundNotStarted(uint32 round)
func (slasher *Slasher) UnpackRoundNotStartedError(raw []byte) (*SlasherRoundNotStarted, error) {
	out := new(SlasherRoundNotStarted)
	if err := slasher.abi.UnpackIntoInterface(out, "RoundNotStarted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SlasherZeroRoundLength represents a ZeroRoundLength error raised by the Slasher contract.
type SlasherZeroRoundLength struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRoundLength()
func SlasherZeroRoundLengthErrorID() common.Hash {
	return common.HexToHash("0x86dd9bf610f7268e10802388c272d78ed0d276490878c4a2352d3c2a9dcd5f22")
}

// UnpackZeroRoundLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRoundLength()
func (slasher *Slasher) UnpackZeroRoundLengthError(raw []byte) (*SlasherZeroRoundLength, error) {
	out := new(SlasherZeroRoundLength)
	if err := slasher.abi.UnpackIntoInterface(out, "ZeroRoundLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TransparentUpgradeableProxyMetaData contains all meta data concerning the TransparentUpgradeableProxy contract.
var TransparentUpgradeableProxyMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"_logic\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"admin_\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"_data\",\"type\":\"bytes\"}],\"stateMutability\":\"payable\",\"type\":\"constructor\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"address\",\"name\":\"previousAdmin\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"newAdmin\",\"type\":\"address\"}],\"name\":\"AdminChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"beacon\",\"type\":\"address\"}],\"name\":\"BeaconUpgraded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"implementation\",\"type\":\"address\"}],\"name\":\"Upgraded\",\"type\":\"event\"},{\"stateMutability\":\"payable\",\"type\":\"fallback\"},{\"stateMutability\":\"payable\",\"type\":\"receive\"}]",
	ID:  "TransparentUpgradeableProxy",
	Bin: "0x6080604052610f7880380380610014816102c7565b92833981016060828203126102c35761002c82610300565b61003860208401610300565b604084015190936001600160401b0382116102c357019082601f830112156102c357815161006d61006882610314565b6102c7565b928184526020840194602083830101116102c357815f926020809301875e84010152803b15610268577f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc80546001600160a01b0319166001600160a01b0383169081179091557fbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b5f80a2815115801590610261575b6101dd575b50505f516020610f585f395f51905f5254604080516001600160a01b03808416825290941660208501819052939192507f7e644d79422f17c01e4894b5f4f588d331ebfa28653d42ae832dc59e38c9798f91a18115610189576001600160a01b031916175f516020610f585f395f51905f5255604051610b7490816103e48239f35b60405162461bcd60e51b815260206004820152602660248201527f455243313936373a206e65772061646d696e20697320746865207a65726f206160448201526564647265737360d01b6064820152608490fd5b5f80610250946101ed60606102c7565b94602786527f416464726573733a206c6f772d6c6576656c2064656c65676174652063616c6c6020870152660819985a5b195960ca1b60408701525190845af43d15610259573d9161024161006884610314565b9283523d5f602085013e61032f565b505f8080610107565b60609161032f565b505f610102565b60405162461bcd60e51b815260206004820152602d60248201527f455243313936373a206e657720696d706c656d656e746174696f6e206973206e60448201526c1bdd08184818dbdb9d1c9858dd609a1b6064820152608490fd5b5f80fd5b6040519190601f01601f191682016001600160401b038111838210176102ec57604052565b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036102c357565b6001600160401b0381116102ec57601f01601f191660200190565b919290156103915750815115610343575090565b3b1561034c5790565b60405162461bcd60e51b815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152606490fd5b8251909150156103a45750805190602001fd5b604460209160405192839162461bcd60e51b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe6080604052366102385761006361004a73ffffffffffffffffffffffffffffffffffffffff7fb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103541690565b73ffffffffffffffffffffffffffffffffffffffff1690565b3303610233575f357fffffffff00000000000000000000000000000000000000000000000000000000167f3659cfe60000000000000000000000000000000000000000000000000000000081036100c557506100bd610737565b602081519101f35b7f4f1ef2860000000000000000000000000000000000000000000000000000000081036100fa57506100f561067c565b6100bd565b7f8f28397000000000000000000000000000000000000000000000000000000000810361012a57506100f561050f565b7ff851a44000000000000000000000000000000000000000000000000000000000810361015a57506100f56103f5565b7f5c60da1b0000000000000000000000000000000000000000000000000000000003610188576100f561039a565b6040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152604260248201527f5472616e73706172656e745570677261646561626c6550726f78793a2061646d60448201527f696e2063616e6e6f742066616c6c6261636b20746f2070726f7879207461726760648201527f6574000000000000000000000000000000000000000000000000000000000000608482015260a490fd5b6102d3565b61027961004a73ffffffffffffffffffffffffffffffffffffffff7fb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103541690565b33036102d3575f357fffffffff00000000000000000000000000000000000000000000000000000000167f3659cfe60000000000000000000000000000000000000000000000000000000081036100c557506100bd610737565b5f8073ffffffffffffffffffffffffffffffffffffffff7f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc5416368280378136915af43d5f803e15610323573d5ff35b3d5ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761039557604052565b610327565b6103a26108d7565b73ffffffffffffffffffffffffffffffffffffffff7f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc5416604051906020820152602081526103f2604082610354565b90565b6103fd6108d7565b73ffffffffffffffffffffffffffffffffffffffff7fb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d61035416604051906020820152602081526103f2604082610354565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361047057565b5f80fd5b7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc60209101126104705760043573ffffffffffffffffffffffffffffffffffffffff811681036104705790565b67ffffffffffffffff811161039557601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b6040519061050a602083610354565b5f8252565b6105176108d7565b366004116104705773ffffffffffffffffffffffffffffffffffffffff61053d36610474565b167fb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103547f7e644d79422f17c01e4894b5f4f588d331ebfa28653d42ae832dc59e38c9798f6040805173ffffffffffffffffffffffffffffffffffffffff84168152846020820152a181156105f8577fffffffffffffffffffffffff000000000000000000000000000000000000000016177fb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103556103f26104fb565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602660248201527f455243313936373a206e65772061646d696e20697320746865207a65726f206160448201527f64647265737300000000000000000000000000000000000000000000000000006064820152fd5b366004116104705760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610470576106b661044d565b6024359067ffffffffffffffff82116104705736602383011215610470578160040135916106e3836104c1565b916106f16040519384610354565b8383523660248584010111610470575f60208561072f96602473ffffffffffffffffffffffffffffffffffffffff96018388013785010152166108de565b6103f26104fb565b61073f6108d7565b366004116104705773ffffffffffffffffffffffffffffffffffffffff61076536610474565b1660405190610775602083610354565b5f8252803b1561085357807fffffffffffffffffffffffff00000000000000000000000000000000000000007f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc5416177f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc55807fbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b5f80a281511580159061084c575b610832575b505060405161082c602082610354565b5f815290565b6108449161083e6109b2565b91610a13565b505f8061081c565b505f610817565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602d60248201527f455243313936373a206e657720696d706c656d656e746174696f6e206973206e60448201527f6f74206120636f6e7472616374000000000000000000000000000000000000006064820152fd5b3461047057565b803b156108535773ffffffffffffffffffffffffffffffffffffffff8116807fffffffffffffffffffffffff00000000000000000000000000000000000000007f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc5416177f360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc557fbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b5f80a28151158015906109aa575b61099b575050565b6109a79161083e6109b2565b50565b506001610993565b604051906109c1606083610354565b602782527f206661696c6564000000000000000000000000000000000000000000000000006040837f416464726573733a206c6f772d6c6576656c2064656c65676174652063616c6c60208201520152565b5f806103f29493602081519101845af43d15610a50573d91610a34836104c1565b92610a426040519485610354565b83523d5f602085013e610abd565b606091610abd565b15610a5f57565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b91929015610add5750815115610ad1575090565b6103f2903b1515610a58565b825190915015610af05750805190602001fd5b60446020917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f6040519485937f08c379a00000000000000000000000000000000000000000000000000000000085528160048601528051918291826024880152018686015e5f85828601015201168101030190fdfea164736f6c6343000825000ab53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103",
}

// TransparentUpgradeableProxy is an auto generated Go binding around an Ethereum contract.
type TransparentUpgradeableProxy struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TransparentUpgradeableProxy) GetABI() abi.ABI {
	return c.abi
}

// NewTransparentUpgradeableProxy creates a new instance of TransparentUpgradeableProxy.
func NewTransparentUpgradeableProxy() *TransparentUpgradeableProxy {
	parsed, err := TransparentUpgradeableProxyMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TransparentUpgradeableProxy{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TransparentUpgradeableProxy) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address _logic, address admin_, bytes _data) payable returns()
func (transparentUpgradeableProxy *TransparentUpgradeableProxy) PackConstructor(_logic common.Address, admin_ common.Address, _data []byte) []byte {
	enc, err := transparentUpgradeableProxy.abi.Pack("", _logic, admin_, _data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TransparentUpgradeableProxyAdminChanged represents a AdminChanged event raised by the TransparentUpgradeableProxy contract.
type TransparentUpgradeableProxyAdminChanged struct {
	PreviousAdmin common.Address
	NewAdmin      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const TransparentUpgradeableProxyAdminChangedEventName = "AdminChanged"

// ContractEventName returns the user-defined event name.
func (TransparentUpgradeableProxyAdminChanged) ContractEventName() string {
	return TransparentUpgradeableProxyAdminChangedEventName
}

// UnpackAdminChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AdminChanged(address previousAdmin, address newAdmin)
func (transparentUpgradeableProxy *TransparentUpgradeableProxy) UnpackAdminChangedEvent(log *types.Log) (*TransparentUpgradeableProxyAdminChanged, error) {
	event := "AdminChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != transparentUpgradeableProxy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TransparentUpgradeableProxyAdminChanged)
	if len(log.Data) > 0 {
		if err := transparentUpgradeableProxy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range transparentUpgradeableProxy.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TransparentUpgradeableProxyBeaconUpgraded represents a BeaconUpgraded event raised by the TransparentUpgradeableProxy contract.
type TransparentUpgradeableProxyBeaconUpgraded struct {
	Beacon common.Address
	Raw    *types.Log // Blockchain specific contextual infos
}

const TransparentUpgradeableProxyBeaconUpgradedEventName = "BeaconUpgraded"

// ContractEventName returns the user-defined event name.
func (TransparentUpgradeableProxyBeaconUpgraded) ContractEventName() string {
	return TransparentUpgradeableProxyBeaconUpgradedEventName
}

// UnpackBeaconUpgradedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BeaconUpgraded(address indexed beacon)
func (transparentUpgradeableProxy *TransparentUpgradeableProxy) UnpackBeaconUpgradedEvent(log *types.Log) (*TransparentUpgradeableProxyBeaconUpgraded, error) {
	event := "BeaconUpgraded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != transparentUpgradeableProxy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TransparentUpgradeableProxyBeaconUpgraded)
	if len(log.Data) > 0 {
		if err := transparentUpgradeableProxy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range transparentUpgradeableProxy.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TransparentUpgradeableProxyUpgraded represents a Upgraded event raised by the TransparentUpgradeableProxy contract.
type TransparentUpgradeableProxyUpgraded struct {
	Implementation common.Address
	Raw            *types.Log // Blockchain specific contextual infos
}

const TransparentUpgradeableProxyUpgradedEventName = "Upgraded"

// ContractEventName returns the user-defined event name.
func (TransparentUpgradeableProxyUpgraded) ContractEventName() string {
	return TransparentUpgradeableProxyUpgradedEventName
}

// UnpackUpgradedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Upgraded(address indexed implementation)
func (transparentUpgradeableProxy *TransparentUpgradeableProxy) UnpackUpgradedEvent(log *types.Log) (*TransparentUpgradeableProxyUpgraded, error) {
	event := "Upgraded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != transparentUpgradeableProxy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TransparentUpgradeableProxyUpgraded)
	if len(log.Data) > 0 {
		if err := transparentUpgradeableProxy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range transparentUpgradeableProxy.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TreasuryMetaData contains all meta data concerning the Treasury contract.
var TreasuryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractServiceManager\",\"name\":\"manager\",\"type\":\"address\"},{\"internalType\":\"contractIRewardsCoordinator\",\"name\":\"rewards\",\"type\":\"address\"},{\"internalType\":\"contractIERC20\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"gasShare\",\"type\":\"uint8\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"until\",\"type\":\"uint32\"}],\"name\":\"AlreadySettled\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidGasShare\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSpan\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotNetworkOwner\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotWrapped\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TooMuchForGas\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"from\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"until\",\"type\":\"uint64\"}],\"name\":\"Funded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"from\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"until\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"PaidOut\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"GAS_SHARE\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"TOKEN\",\"outputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"earned\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint64\",\"name\":\"from\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"until\",\"type\":\"uint64\"}],\"name\":\"fund\",\"outputs\":[],\"stateMutability\":\"payable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"from\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"until\",\"type\":\"uint32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"strategy\",\"type\":\"address\"},{\"internalType\":\"uint96\",\"name\":\"multiplier\",\"type\":\"uint96\"}],\"internalType\":\"structStrategyWeight[]\",\"name\":\"strategies\",\"type\":\"tuple[]\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"internalType\":\"structPayment[]\",\"name\":\"operators\",\"type\":\"tuple[]\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"internalType\":\"structPayment[]\",\"name\":\"senders\",\"type\":\"tuple[]\"}],\"name\":\"payOut\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"settledUntil\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"stateMutability\":\"payable\",\"type\":\"receive\"}]",
	ID:  "Treasury",
	Bin: "0x6101003461010457601f6113cc38819003918201601f19168301916001600160401b0383118484101761010857808492608094604052833981010312610104578051906001600160a01b0382168203610104576020810151906001600160a01b0382168203610104576040810151906001600160a01b0382168203610104576060015160ff811680820361010457605a106100f55760a05260805260e05260c0526040516112af908161011d82396080518181816102820152610476015260a05181818160e20152610804015260c05181610372015260e051818181610653015281816106e0015281816107a70152610b350152f35b63fc50587d60e01b5f5260045ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610062575b50361561001a575f80fd5b6040805134815267ffffffffffffffff421660208201819052918101919091527fe88d8ca2d7241dd5ac11220eccc36d6d6b25a01fc3525d435f6d73838cdb997990606090a1005b5f905f3560e01c9081628cc26214610e0d57508063733d33a7146102a657806382bfefc814610237578063d67bbe33146101f6578063e8bacfc1146101095763f767745f0361000f573461010657807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261010657602060405160ff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b80fd5b5060407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101065760043567ffffffffffffffff8116908181036101f2576024359167ffffffffffffffff83168084036101ee578142111591826101e3575b5050156101bb576040805134815267ffffffffffffffff928316602082015292909116908201527fe88d8ca2d7241dd5ac11220eccc36d6d6b25a01fc3525d435f6d73838cdb997990606090a180f35b6004837fef98fad7000000000000000000000000000000000000000000000000000000008152fd5b111590505f8061016b565b8480fd5b8280fd5b503461010657807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101065763ffffffff6020915416604051908152f35b503461010657807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261010657602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610aeb5760a07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610aeb5760043563ffffffff81168103610aeb5760243563ffffffff81168103610aeb5760443567ffffffffffffffff8111610aeb57610316903690600401610e91565b60643567ffffffffffffffff8111610aeb57610336903690600401610e91565b909260843567ffffffffffffffff8111610aeb57610358903690600401610e91565b93909173ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016916040517f8da5cb5b000000000000000000000000000000000000000000000000000000008152602081600481875afa8015610e02575f90610d9f575b73ffffffffffffffffffffffffffffffffffffffff9150163303610d77575f5463ffffffff81168063ffffffff8c1610610d4c57507fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000063ffffffff8a169116175f55886040978851936104428a86610f27565b600185527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe08a015f5b818110610d075750507f00000000000000000000000000000000000000000000000000000000000000009363ffffffff8c818073ffffffffffffffffffffffffffffffffffffffff8916971691160311610cda578a51916104cb83610ec2565b6104d482610f68565b916104e18d519384610f27565b808352602083019060061b820191368311610aeb57905b828210610c8b57505050815282602082015261051388610f68565b61051f8b519182610f27565b888152602081018960061b840190368211610aeb57849a94905b828210610c4f57505050818b015263ffffffff8c8116606083018190528c821603166080820152895161056c8b82610f27565b600881527f4175746f6e6f6d65000000000000000000000000000000000000000000000000602082015260a08201526105a485610f80565b526105ae84610f80565b505f965f915b8a818410610be65790505f92508291505160208101907fd0e30db0000000000000000000000000000000000000000000000000000000008252600481526105fc602482610f27565b519089855af161060a610fba565b5015610bbe578751905f80602084017f095ea7b300000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660248601528960448601526044855261068d606486610f27565b84519082855af19061069d610fba565b82610b8c575b5081610b81575b5015610aef575b50508551916106bf83610f0b565b825260208201915f835273ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163b15610aeb579163ffffffff9287519384927f0ca2989900000000000000000000000000000000000000000000000000000000845273ffffffffffffffffffffffffffffffffffffffff606485019351166004850152511660248301526060604483015282518091526084820190602060848260051b8501019401915f905b8282106109885750505050805f9203818373ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165af1801561097e57610969575b508692875b8181106109065750505060648202828104606414831517156108d9576107ff838361105a565b9060ff7f000000000000000000000000000000000000000000000000000000000000000016918281029281840414901517156108ac5711610884579163ffffffff61086f606095937f3001b4dde9332abd4c14dffe8b4b63905aeda49391f7238e450fe464670b6140979561105a565b9281835195168552166020840152820152a180f35b6004867f34acb6b0000000000000000000000000000000000000000000000000000000008152fd5b6024887f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b6024877f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b8880808061091d61091886888a611067565b611077565b602061092a87898b611067565b01359082f1610937610fba565b50610945575b6001016107d9565b936109616001916020610959888688611067565b01359061105a565b94905061093d565b6109769197505f90610f27565b5f955f6107d4565b85513d5f823e3d90fd5b91937fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7c90869294960301825284519081519160c0825282518060c08401528c602060e085019501915f915b818310610aa5575050505060208181015173ffffffffffffffffffffffffffffffffffffffff16838201528c8201518385038e8501528051808652948201949101905f8e5b828210610a6f5750505050610a6060019360209360a08463ffffffff60608897015116606084015263ffffffff608082015116608084015201519060a0818403910152611017565b9601920192018593919261077f565b8351805173ffffffffffffffffffffffffffffffffffffffff16885260209081015181890152960195909201916001018e610a18565b60209084976bffffffffffffffffffffffff8360019596975173ffffffffffffffffffffffffffffffffffffffff8151168452015116838201520196019201908e6109d3565b5f80fd5b610b7a91610b7589517f095ea7b300000000000000000000000000000000000000000000000000000000602082015273ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660248201525f604482015260448152610b6f606482610f27565b826110b0565b6110b0565b5f806106b1565b90503b15155f6106aa565b80519192508115918215610ba4575b5050905f6106a3565b610bb79250602080918301019101611098565b5f80610b9b565b7f691ee3d2000000000000000000000000000000000000000000000000000000005f5260045ffd5b839984610c37610c469373ffffffffffffffffffffffffffffffffffffffff610c266109186020610c1c8b9c8b60019c9d611067565b0135958a8c611067565b165f52856020525f2091825461105a565b905560206109598c8688611067565b980191906105b4565b8d829c969c360312610aeb5760208e918251610c6a81610f0b565b610c7385610e70565b815282850135838201528152019101909a949a610539565b8d82360312610aeb578d5190610ca082610f0b565b610ca983610e70565b82526020830135906bffffffffffffffffffffffff82168203610aeb578f92602092838201528152019101906104f8565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b602091929394508b51610d1981610ec2565b606081525f8382015260608d8201525f60608201525f6080820152606060a082015282828901015201908c93929161046b565b7fd82953c0000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f6df7d3b1000000000000000000000000000000000000000000000000000000005f5260045ffd5b506020813d602011610dfa575b81610db960209383610f27565b81010312610aeb575173ffffffffffffffffffffffffffffffffffffffff81168103610aeb5773ffffffffffffffffffffffffffffffffffffffff906103cf565b3d9150610dac565b6040513d5f823e3d90fd5b34610aeb5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610aeb576004359073ffffffffffffffffffffffffffffffffffffffff8216809203610aeb576020915f526001825260405f20548152f35b359073ffffffffffffffffffffffffffffffffffffffff82168203610aeb57565b9181601f84011215610aeb5782359167ffffffffffffffff8311610aeb576020808501948460061b010111610aeb57565b60c0810190811067ffffffffffffffff821117610ede57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b6040810190811067ffffffffffffffff821117610ede57604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610ede57604052565b67ffffffffffffffff8111610ede5760051b60200190565b805115610f8d5760200190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3d15611012573d9067ffffffffffffffff8211610ede5760405191611007601f82017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200184610f27565b82523d5f602084013e565b606090565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b91908201809211610cda57565b9190811015610f8d5760061b0190565b3573ffffffffffffffffffffffffffffffffffffffff81168103610aeb5790565b90816020910312610aeb57518015158103610aeb5790565b9073ffffffffffffffffffffffffffffffffffffffff61111e92165f80604051936110dc604086610f27565b602085527f5361666545524332303a206c6f772d6c6576656c2063616c6c206661696c6564602086015260208151910182855af1611118610fba565b916111d2565b80519081159182156111b8575b50501561113457565b60846040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152602a60248201527f5361666545524332303a204552433230206f7065726174696f6e20646964206e60448201527f6f742073756363656564000000000000000000000000000000000000000000006064820152fd5b6111cb9250602080918301019101611098565b5f8061112b565b9192901561124d57508151156111e6575090565b3b156111ef5790565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601d60248201527f416464726573733a2063616c6c20746f206e6f6e2d636f6e74726163740000006044820152fd5b8251909150156112605750805190602001fd5b61129e906040519182917f08c379a0000000000000000000000000000000000000000000000000000000008352602060048401526024830190611017565b0390fdfea164736f6c6343000825000a",
}

// Treasury is an auto generated Go binding around an Ethereum contract.
type Treasury struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Treasury) GetABI() abi.ABI {
	return c.abi
}

// NewTreasury creates a new instance of Treasury.
func NewTreasury() *Treasury {
	parsed, err := TreasuryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Treasury{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Treasury) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address manager, address rewards, address token, uint8 gasShare) returns()
func (treasury *Treasury) PackConstructor(manager common.Address, rewards common.Address, token common.Address, gasShare uint8) []byte {
	enc, err := treasury.abi.Pack("", manager, rewards, token, gasShare)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackGASSHARE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf767745f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function GAS_SHARE() view returns(uint8)
func (treasury *Treasury) PackGASSHARE() []byte {
	enc, err := treasury.abi.Pack("GAS_SHARE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGASSHARE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf767745f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function GAS_SHARE() view returns(uint8)
func (treasury *Treasury) TryPackGASSHARE() ([]byte, error) {
	return treasury.abi.Pack("GAS_SHARE")
}

// UnpackGASSHARE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf767745f.
//
// Solidity: function GAS_SHARE() view returns(uint8)
func (treasury *Treasury) UnpackGASSHARE(data []byte) (uint8, error) {
	out, err := treasury.abi.Unpack("GAS_SHARE", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackTOKEN is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82bfefc8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function TOKEN() view returns(address)
func (treasury *Treasury) PackTOKEN() []byte {
	enc, err := treasury.abi.Pack("TOKEN")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTOKEN is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82bfefc8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function TOKEN() view returns(address)
func (treasury *Treasury) TryPackTOKEN() ([]byte, error) {
	return treasury.abi.Pack("TOKEN")
}

// UnpackTOKEN is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x82bfefc8.
//
// Solidity: function TOKEN() view returns(address)
func (treasury *Treasury) UnpackTOKEN(data []byte) (common.Address, error) {
	out, err := treasury.abi.Unpack("TOKEN", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackEarned is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x008cc262.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function earned(address operator) view returns(uint256)
func (treasury *Treasury) PackEarned(operator common.Address) []byte {
	enc, err := treasury.abi.Pack("earned", operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEarned is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x008cc262.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function earned(address operator) view returns(uint256)
func (treasury *Treasury) TryPackEarned(operator common.Address) ([]byte, error) {
	return treasury.abi.Pack("earned", operator)
}

// UnpackEarned is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x008cc262.
//
// Solidity: function earned(address operator) view returns(uint256)
func (treasury *Treasury) UnpackEarned(data []byte) (*big.Int, error) {
	out, err := treasury.abi.Unpack("earned", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe8bacfc1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fund(uint64 from, uint64 until) payable returns()
func (treasury *Treasury) PackFund(from uint64, until uint64) []byte {
	enc, err := treasury.abi.Pack("fund", from, until)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe8bacfc1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fund(uint64 from, uint64 until) payable returns()
func (treasury *Treasury) TryPackFund(from uint64, until uint64) ([]byte, error) {
	return treasury.abi.Pack("fund", from, until)
}

// PackPayOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x733d33a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payOut(uint32 from, uint32 until, (address,uint96)[] strategies, (address,uint256)[] operators, (address,uint256)[] senders) returns()
func (treasury *Treasury) PackPayOut(from uint32, until uint32, strategies []StrategyWeight, operators []Payment, senders []Payment) []byte {
	enc, err := treasury.abi.Pack("payOut", from, until, strategies, operators, senders)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x733d33a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payOut(uint32 from, uint32 until, (address,uint96)[] strategies, (address,uint256)[] operators, (address,uint256)[] senders) returns()
func (treasury *Treasury) TryPackPayOut(from uint32, until uint32, strategies []StrategyWeight, operators []Payment, senders []Payment) ([]byte, error) {
	return treasury.abi.Pack("payOut", from, until, strategies, operators, senders)
}

// PackSettledUntil is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd67bbe33.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settledUntil() view returns(uint32)
func (treasury *Treasury) PackSettledUntil() []byte {
	enc, err := treasury.abi.Pack("settledUntil")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettledUntil is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd67bbe33.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settledUntil() view returns(uint32)
func (treasury *Treasury) TryPackSettledUntil() ([]byte, error) {
	return treasury.abi.Pack("settledUntil")
}

// UnpackSettledUntil is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd67bbe33.
//
// Solidity: function settledUntil() view returns(uint32)
func (treasury *Treasury) UnpackSettledUntil(data []byte) (uint32, error) {
	out, err := treasury.abi.Unpack("settledUntil", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// TreasuryFunded represents a Funded event raised by the Treasury contract.
type TreasuryFunded struct {
	Amount *big.Int
	From   uint64
	Until  uint64
	Raw    *types.Log // Blockchain specific contextual infos
}

const TreasuryFundedEventName = "Funded"

// ContractEventName returns the user-defined event name.
func (TreasuryFunded) ContractEventName() string {
	return TreasuryFundedEventName
}

// UnpackFundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Funded(uint256 amount, uint64 from, uint64 until)
func (treasury *Treasury) UnpackFundedEvent(log *types.Log) (*TreasuryFunded, error) {
	event := "Funded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != treasury.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TreasuryFunded)
	if len(log.Data) > 0 {
		if err := treasury.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range treasury.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TreasuryPaidOut represents a PaidOut event raised by the Treasury contract.
type TreasuryPaidOut struct {
	From   uint32
	Until  uint32
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const TreasuryPaidOutEventName = "PaidOut"

// ContractEventName returns the user-defined event name.
func (TreasuryPaidOut) ContractEventName() string {
	return TreasuryPaidOutEventName
}

// UnpackPaidOutEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaidOut(uint32 from, uint32 until, uint256 amount)
func (treasury *Treasury) UnpackPaidOutEvent(log *types.Log) (*TreasuryPaidOut, error) {
	event := "PaidOut"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != treasury.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TreasuryPaidOut)
	if len(log.Data) > 0 {
		if err := treasury.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range treasury.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (treasury *Treasury) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], treasury.abi.Errors["AlreadySettled"].ID.Bytes()[:4]) {
		return treasury.UnpackAlreadySettledError(raw[4:])
	}
	if bytes.Equal(raw[:4], treasury.abi.Errors["InvalidGasShare"].ID.Bytes()[:4]) {
		return treasury.UnpackInvalidGasShareError(raw[4:])
	}
	if bytes.Equal(raw[:4], treasury.abi.Errors["InvalidSpan"].ID.Bytes()[:4]) {
		return treasury.UnpackInvalidSpanError(raw[4:])
	}
	if bytes.Equal(raw[:4], treasury.abi.Errors["NotNetworkOwner"].ID.Bytes()[:4]) {
		return treasury.UnpackNotNetworkOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], treasury.abi.Errors["NotWrapped"].ID.Bytes()[:4]) {
		return treasury.UnpackNotWrappedError(raw[4:])
	}
	if bytes.Equal(raw[:4], treasury.abi.Errors["TooMuchForGas"].ID.Bytes()[:4]) {
		return treasury.UnpackTooMuchForGasError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TreasuryAlreadySettled represents a AlreadySettled error raised by the Treasury contract.
type TreasuryAlreadySettled struct {
	Until uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadySettled(uint32 until)
func TreasuryAlreadySettledErrorID() common.Hash {
	return common.HexToHash("0xd82953c08bab99aaa83285d6da9209a127aae6e78f1eec1b125cbb3e6bb4c62e")
}

// UnpackAlreadySettledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadySettled(uint32 until)
func (treasury *Treasury) UnpackAlreadySettledError(raw []byte) (*TreasuryAlreadySettled, error) {
	out := new(TreasuryAlreadySettled)
	if err := treasury.abi.UnpackIntoInterface(out, "AlreadySettled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TreasuryInvalidGasShare represents a InvalidGasShare error raised by the Treasury contract.
type TreasuryInvalidGasShare struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidGasShare()
func TreasuryInvalidGasShareErrorID() common.Hash {
	return common.HexToHash("0xfc50587dab9db4cbff5c2bffae7f2c9966ad23c75ef55ce82aa11bf17679b65e")
}

// UnpackInvalidGasShareError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidGasShare()
func (treasury *Treasury) UnpackInvalidGasShareError(raw []byte) (*TreasuryInvalidGasShare, error) {
	out := new(TreasuryInvalidGasShare)
	if err := treasury.abi.UnpackIntoInterface(out, "InvalidGasShare", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TreasuryInvalidSpan represents a InvalidSpan error raised by the Treasury contract.
type TreasuryInvalidSpan struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSpan()
func TreasuryInvalidSpanErrorID() common.Hash {
	return common.HexToHash("0xef98fad7ef1fdbe940e77b95f8aa789484707ff6dabe9b8aecd08744b7f0c105")
}

// UnpackInvalidSpanError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSpan()
func (treasury *Treasury) UnpackInvalidSpanError(raw []byte) (*TreasuryInvalidSpan, error) {
	out := new(TreasuryInvalidSpan)
	if err := treasury.abi.UnpackIntoInterface(out, "InvalidSpan", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TreasuryNotNetworkOwner represents a NotNetworkOwner error raised by the Treasury contract.
type TreasuryNotNetworkOwner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotNetworkOwner()
func TreasuryNotNetworkOwnerErrorID() common.Hash {
	return common.HexToHash("0x6df7d3b11f6b07d1aac86248cde6507bb9c5b79e35de93171e9253a1a69698a8")
}

// UnpackNotNetworkOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotNetworkOwner()
func (treasury *Treasury) UnpackNotNetworkOwnerError(raw []byte) (*TreasuryNotNetworkOwner, error) {
	out := new(TreasuryNotNetworkOwner)
	if err := treasury.abi.UnpackIntoInterface(out, "NotNetworkOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TreasuryNotWrapped represents a NotWrapped error raised by the Treasury contract.
type TreasuryNotWrapped struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotWrapped()
func TreasuryNotWrappedErrorID() common.Hash {
	return common.HexToHash("0x691ee3d2c3910cfba1e01a55640b36ead65667c82e477c285cbc4f1fad872921")
}

// UnpackNotWrappedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotWrapped()
func (treasury *Treasury) UnpackNotWrappedError(raw []byte) (*TreasuryNotWrapped, error) {
	out := new(TreasuryNotWrapped)
	if err := treasury.abi.UnpackIntoInterface(out, "NotWrapped", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TreasuryTooMuchForGas represents a TooMuchForGas error raised by the Treasury contract.
type TreasuryTooMuchForGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooMuchForGas()
func TreasuryTooMuchForGasErrorID() common.Hash {
	return common.HexToHash("0x34acb6b0ff7c407cf1f7acec9dd2ff10af81d380c5007df6d5ce267087c989b7")
}

// UnpackTooMuchForGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooMuchForGas()
func (treasury *Treasury) UnpackTooMuchForGasError(raw []byte) (*TreasuryTooMuchForGas, error) {
	out := new(TreasuryTooMuchForGas)
	if err := treasury.abi.UnpackIntoInterface(out, "TooMuchForGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// UptimeFeedMetaData contains all meta data concerning the UptimeFeed contract.
var UptimeFeedMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractPulse\",\"name\":\"pulse\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NoDataPresent\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AGENT_ID\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"PULSE\",\"outputs\":[{\"internalType\":\"contractPulse\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"description\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint80\",\"name\":\"id\",\"type\":\"uint80\"}],\"name\":\"getRoundData\",\"outputs\":[{\"internalType\":\"uint80\",\"name\":\"roundId\",\"type\":\"uint80\"},{\"internalType\":\"int256\",\"name\":\"answer\",\"type\":\"int256\"},{\"internalType\":\"uint256\",\"name\":\"startedAt\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"updatedAt\",\"type\":\"uint256\"},{\"internalType\":\"uint80\",\"name\":\"answeredInRound\",\"type\":\"uint80\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"latestAnswer\",\"outputs\":[{\"internalType\":\"int256\",\"name\":\"answer\",\"type\":\"int256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"latestRoundData\",\"outputs\":[{\"internalType\":\"uint80\",\"name\":\"roundId\",\"type\":\"uint80\"},{\"internalType\":\"int256\",\"name\":\"answer\",\"type\":\"int256\"},{\"internalType\":\"uint256\",\"name\":\"startedAt\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"updatedAt\",\"type\":\"uint256\"},{\"internalType\":\"uint80\",\"name\":\"answeredInRound\",\"type\":\"uint80\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"version\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"pure\",\"type\":\"function\"}]",
	ID:  "UptimeFeed",
	Bin: "0x60c03461009057601f610a4138819003918201601f19168301916001600160401b03831184841017610094578084926040948552833981010312610090578051906001600160a01b0382168203610090576020015160a05260805260405161099890816100a9823960805181818161060b01526106ec015260a0518181816101230152818161023601526107340152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c9081631ff400dc146105c357508063313ce5671461058b57806350d25bcd1461054657806354fd4d501461050d5780637284e416146102065780639a6fc8f514610146578063e905182a146100ee5763feaf968c14610074575f80fd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea576100e66100ad6106d5565b6040805169ffffffffffffffffffff968716815260208101959095528401929092526060830152909116608082015290819060a0820190565b0390f35b5f80fd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b346100ea5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760043569ffffffffffffffffffff81168091036100ea576101946106d5565b91929469ffffffffffffffffffff8516036101de576040805169ffffffffffffffffffff95861681526020810196909652850192909252606084019190915216608082015260a090f35b7fbb258700000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea577f00000000000000000000000000000000000000000000000000000000000000005f817a184f03e93ff9f4daa797ed6e38ed64bf6a1f0100000000000000008110156104e5575b806d04ee2d6d415b85acef8100000000600a9210156104ca575b662386f26fc100008110156104b6575b6305f5e1008110156104a5575b612710811015610496575b6064811015610488575b1015610480575b6001810191600a7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff602161031a61030487610951565b96610312604051988961062f565b808852610951565b947fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06020880196013687378601015b01917f30313233343536373839616263646566000000000000000000000000000000008282061a8353049081156103a457600a907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff90610349565b836040846104376007602f8451809460208201977f4175746f6e6f6d65206167656e7420000000000000000000000000000000000089525180918484015e81017f20757074696d65000000000000000000000000000000000000000000000000008382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe781018452018261062f565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8351948593602085525180918160208701528686015e5f85828601015201168101030190f35b6001016102ce565b6064600291049201916102c7565b612710600491049201916102bd565b6305f5e100600891049201916102b2565b662386f26fc10000601091049201916102a5565b6d04ee2d6d415b85acef810000000060209104920191610295565b50604090507a184f03e93ff9f4daa797ed6e38ed64bf6a1f010000000000000000820461027b565b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea57602060405160018152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea57602061057e6106d5565b5050509050604051908152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760206040515f8152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761067057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b519067ffffffffffffffff821682036100ea57565b519063ffffffff821682036100ea57565b519064ffffffffff821682036100ea57565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166040517fad35efd40000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006004820152608081602481855afa90811561089f575f915f915f916108e2575b5067ffffffffffffffff80911691169160038110156108b5576001036108aa57600460e05f5b94604051928380927f8f7dcfa30000000000000000000000000000000000000000000000000000000082525afa801561089f575f906107e0575b5163ffffffff1694859150565b5060e0813d60e011610897575b816107fa60e0938361062f565b810103126100ea5760405160e0810181811067ffffffffffffffff82111761067057604052610828826106b2565b8152602082015160ff811681036100ea5763ffffffff9260c09160208401526108536040820161069d565b6040840152610864606082016106b2565b6060840152610875608082016106c3565b608084015261088660a082016106c3565b60a0840152015160c08201526107d3565b3d91506107ed565b6040513d5f823e3d90fd5b600460e06001610799565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b925050506080813d608011610949575b816108ff6080938361062f565b810103126100ea5780519060038210156100ea5761091f6020820161069d565b91606061092e6040840161069d565b920151801515036100ea57919067ffffffffffffffff610773565b3d91506108f2565b67ffffffffffffffff811161067057601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0166020019056fea164736f6c6343000825000a",
}

// UptimeFeed is an auto generated Go binding around an Ethereum contract.
type UptimeFeed struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *UptimeFeed) GetABI() abi.ABI {
	return c.abi
}

// NewUptimeFeed creates a new instance of UptimeFeed.
func NewUptimeFeed() *UptimeFeed {
	parsed, err := UptimeFeedMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &UptimeFeed{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *UptimeFeed) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pulse, uint256 agentId) returns()
func (uptimeFeed *UptimeFeed) PackConstructor(pulse common.Address, agentId *big.Int) []byte {
	enc, err := uptimeFeed.abi.Pack("", pulse, agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAGENTID is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe905182a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function AGENT_ID() view returns(uint256)
func (uptimeFeed *UptimeFeed) PackAGENTID() []byte {
	enc, err := uptimeFeed.abi.Pack("AGENT_ID")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAGENTID is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe905182a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function AGENT_ID() view returns(uint256)
func (uptimeFeed *UptimeFeed) TryPackAGENTID() ([]byte, error) {
	return uptimeFeed.abi.Pack("AGENT_ID")
}

// UnpackAGENTID is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe905182a.
//
// Solidity: function AGENT_ID() view returns(uint256)
func (uptimeFeed *UptimeFeed) UnpackAGENTID(data []byte) (*big.Int, error) {
	out, err := uptimeFeed.abi.Unpack("AGENT_ID", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPULSE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ff400dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeed *UptimeFeed) PackPULSE() []byte {
	enc, err := uptimeFeed.abi.Pack("PULSE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPULSE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ff400dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeed *UptimeFeed) TryPackPULSE() ([]byte, error) {
	return uptimeFeed.abi.Pack("PULSE")
}

// UnpackPULSE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1ff400dc.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeed *UptimeFeed) UnpackPULSE(data []byte) (common.Address, error) {
	out, err := uptimeFeed.abi.Unpack("PULSE", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (uptimeFeed *UptimeFeed) PackDecimals() []byte {
	enc, err := uptimeFeed.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (uptimeFeed *UptimeFeed) TryPackDecimals() ([]byte, error) {
	return uptimeFeed.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (uptimeFeed *UptimeFeed) UnpackDecimals(data []byte) (uint8, error) {
	out, err := uptimeFeed.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackDescription is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7284e416.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function description() view returns(string)
func (uptimeFeed *UptimeFeed) PackDescription() []byte {
	enc, err := uptimeFeed.abi.Pack("description")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDescription is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7284e416.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function description() view returns(string)
func (uptimeFeed *UptimeFeed) TryPackDescription() ([]byte, error) {
	return uptimeFeed.abi.Pack("description")
}

// UnpackDescription is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7284e416.
//
// Solidity: function description() view returns(string)
func (uptimeFeed *UptimeFeed) UnpackDescription(data []byte) (string, error) {
	out, err := uptimeFeed.abi.Unpack("description", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackGetRoundData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a6fc8f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getRoundData(uint80 id) view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) PackGetRoundData(id *big.Int) []byte {
	enc, err := uptimeFeed.abi.Pack("getRoundData", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetRoundData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a6fc8f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getRoundData(uint80 id) view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) TryPackGetRoundData(id *big.Int) ([]byte, error) {
	return uptimeFeed.abi.Pack("getRoundData", id)
}

// GetRoundDataOutput serves as a container for the return parameters of contract
// method GetRoundData.
type GetRoundDataOutput struct {
	RoundId         *big.Int
	Answer          *big.Int
	StartedAt       *big.Int
	UpdatedAt       *big.Int
	AnsweredInRound *big.Int
}

// UnpackGetRoundData is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9a6fc8f5.
//
// Solidity: function getRoundData(uint80 id) view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) UnpackGetRoundData(data []byte) (GetRoundDataOutput, error) {
	out, err := uptimeFeed.abi.Unpack("getRoundData", data)
	outstruct := new(GetRoundDataOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.RoundId = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Answer = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.StartedAt = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.UpdatedAt = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.AnsweredInRound = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackLatestAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50d25bcd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestAnswer() view returns(int256 answer)
func (uptimeFeed *UptimeFeed) PackLatestAnswer() []byte {
	enc, err := uptimeFeed.abi.Pack("latestAnswer")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50d25bcd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestAnswer() view returns(int256 answer)
func (uptimeFeed *UptimeFeed) TryPackLatestAnswer() ([]byte, error) {
	return uptimeFeed.abi.Pack("latestAnswer")
}

// UnpackLatestAnswer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x50d25bcd.
//
// Solidity: function latestAnswer() view returns(int256 answer)
func (uptimeFeed *UptimeFeed) UnpackLatestAnswer(data []byte) (*big.Int, error) {
	out, err := uptimeFeed.abi.Unpack("latestAnswer", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackLatestRoundData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfeaf968c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestRoundData() view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) PackLatestRoundData() []byte {
	enc, err := uptimeFeed.abi.Pack("latestRoundData")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestRoundData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfeaf968c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestRoundData() view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) TryPackLatestRoundData() ([]byte, error) {
	return uptimeFeed.abi.Pack("latestRoundData")
}

// LatestRoundDataOutput serves as a container for the return parameters of contract
// method LatestRoundData.
type LatestRoundDataOutput struct {
	RoundId         *big.Int
	Answer          *big.Int
	StartedAt       *big.Int
	UpdatedAt       *big.Int
	AnsweredInRound *big.Int
}

// UnpackLatestRoundData is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfeaf968c.
//
// Solidity: function latestRoundData() view returns(uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
func (uptimeFeed *UptimeFeed) UnpackLatestRoundData(data []byte) (LatestRoundDataOutput, error) {
	out, err := uptimeFeed.abi.Unpack("latestRoundData", data)
	outstruct := new(LatestRoundDataOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.RoundId = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Answer = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.StartedAt = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.UpdatedAt = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.AnsweredInRound = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() pure returns(uint256)
func (uptimeFeed *UptimeFeed) PackVersion() []byte {
	enc, err := uptimeFeed.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() pure returns(uint256)
func (uptimeFeed *UptimeFeed) TryPackVersion() ([]byte, error) {
	return uptimeFeed.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() pure returns(uint256)
func (uptimeFeed *UptimeFeed) UnpackVersion(data []byte) (*big.Int, error) {
	out, err := uptimeFeed.abi.Unpack("version", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (uptimeFeed *UptimeFeed) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], uptimeFeed.abi.Errors["NoDataPresent"].ID.Bytes()[:4]) {
		return uptimeFeed.UnpackNoDataPresentError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// UptimeFeedNoDataPresent represents a NoDataPresent error raised by the UptimeFeed contract.
type UptimeFeedNoDataPresent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoDataPresent()
func UptimeFeedNoDataPresentErrorID() common.Hash {
	return common.HexToHash("0xbb258700699f4449978821f51700c766295ef133e7bb6177607142c8d88db786")
}

// UnpackNoDataPresentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoDataPresent()
func (uptimeFeed *UptimeFeed) UnpackNoDataPresentError(raw []byte) (*UptimeFeedNoDataPresent, error) {
	out := new(UptimeFeedNoDataPresent)
	if err := uptimeFeed.abi.UnpackIntoInterface(out, "NoDataPresent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// UptimeFeedsMetaData contains all meta data concerning the UptimeFeeds contract.
var UptimeFeedsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractPulse\",\"name\":\"pulse\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"contractUptimeFeed\",\"name\":\"feed\",\"type\":\"address\"}],\"name\":\"FeedCreated\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"PULSE\",\"outputs\":[{\"internalType\":\"contractPulse\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"create\",\"outputs\":[{\"internalType\":\"contractUptimeFeed\",\"name\":\"feed\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"feedOf\",\"outputs\":[{\"internalType\":\"contractUptimeFeed\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "UptimeFeeds",
	Bin: "0x60a034606d57601f610d8738819003918201601f19168301916001600160401b03831184841017607157808492602094604052833981010312606d57516001600160a01b0381168103606d57608052604051610d019081610086823960805181818161014001526101cc0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c9081631ff400dc146100f857508063780900dc1461009e5763869601a71461003d575f80fd5b3461009a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261009a576004355f525f602052602073ffffffffffffffffffffffffffffffffffffffff60405f205416604051908152f35b5f80fd5b3461009a5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261009a5760206100da600435610164565b73ffffffffffffffffffffffffffffffffffffffff60405191168152f35b3461009a575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261009a5760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b90815f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416806102af5750604051610a419081810181811067ffffffffffffffff821117610282578160409186946102b4833973ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001681528460208201520301905ff5918215610277577fe388040ad1d8458a381e137a50288a1f0f14224bacde8277da84457c3d4d6652602084835f525f825273ffffffffffffffffffffffffffffffffffffffff60405f20911690817fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055604051908152a2565b6040513d5f823e3d90fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b915056fe60c03461009057601f610a4138819003918201601f19168301916001600160401b03831184841017610094578084926040948552833981010312610090578051906001600160a01b0382168203610090576020015160a05260805260405161099890816100a9823960805181818161060b01526106ec015260a0518181816101230152818161023601526107340152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c9081631ff400dc146105c357508063313ce5671461058b57806350d25bcd1461054657806354fd4d501461050d5780637284e416146102065780639a6fc8f514610146578063e905182a146100ee5763feaf968c14610074575f80fd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea576100e66100ad6106d5565b6040805169ffffffffffffffffffff968716815260208101959095528401929092526060830152909116608082015290819060a0820190565b0390f35b5f80fd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b346100ea5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760043569ffffffffffffffffffff81168091036100ea576101946106d5565b91929469ffffffffffffffffffff8516036101de576040805169ffffffffffffffffffff95861681526020810196909652850192909252606084019190915216608082015260a090f35b7fbb258700000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea577f00000000000000000000000000000000000000000000000000000000000000005f817a184f03e93ff9f4daa797ed6e38ed64bf6a1f0100000000000000008110156104e5575b806d04ee2d6d415b85acef8100000000600a9210156104ca575b662386f26fc100008110156104b6575b6305f5e1008110156104a5575b612710811015610496575b6064811015610488575b1015610480575b6001810191600a7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff602161031a61030487610951565b96610312604051988961062f565b808852610951565b947fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06020880196013687378601015b01917f30313233343536373839616263646566000000000000000000000000000000008282061a8353049081156103a457600a907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff90610349565b836040846104376007602f8451809460208201977f4175746f6e6f6d65206167656e7420000000000000000000000000000000000089525180918484015e81017f20757074696d65000000000000000000000000000000000000000000000000008382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe781018452018261062f565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8351948593602085525180918160208701528686015e5f85828601015201168101030190f35b6001016102ce565b6064600291049201916102c7565b612710600491049201916102bd565b6305f5e100600891049201916102b2565b662386f26fc10000601091049201916102a5565b6d04ee2d6d415b85acef810000000060209104920191610295565b50604090507a184f03e93ff9f4daa797ed6e38ed64bf6a1f010000000000000000820461027b565b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea57602060405160018152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea57602061057e6106d5565b5050509050604051908152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760206040515f8152f35b346100ea575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100ea5760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761067057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b519067ffffffffffffffff821682036100ea57565b519063ffffffff821682036100ea57565b519064ffffffffff821682036100ea57565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166040517fad35efd40000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006004820152608081602481855afa90811561089f575f915f915f916108e2575b5067ffffffffffffffff80911691169160038110156108b5576001036108aa57600460e05f5b94604051928380927f8f7dcfa30000000000000000000000000000000000000000000000000000000082525afa801561089f575f906107e0575b5163ffffffff1694859150565b5060e0813d60e011610897575b816107fa60e0938361062f565b810103126100ea5760405160e0810181811067ffffffffffffffff82111761067057604052610828826106b2565b8152602082015160ff811681036100ea5763ffffffff9260c09160208401526108536040820161069d565b6040840152610864606082016106b2565b6060840152610875608082016106c3565b608084015261088660a082016106c3565b60a0840152015160c08201526107d3565b3d91506107ed565b6040513d5f823e3d90fd5b600460e06001610799565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b925050506080813d608011610949575b816108ff6080938361062f565b810103126100ea5780519060038210156100ea5761091f6020820161069d565b91606061092e6040840161069d565b920151801515036100ea57919067ffffffffffffffff610773565b3d91506108f2565b67ffffffffffffffff811161067057601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0166020019056fea164736f6c6343000825000aa164736f6c6343000825000a",
}

// UptimeFeeds is an auto generated Go binding around an Ethereum contract.
type UptimeFeeds struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *UptimeFeeds) GetABI() abi.ABI {
	return c.abi
}

// NewUptimeFeeds creates a new instance of UptimeFeeds.
func NewUptimeFeeds() *UptimeFeeds {
	parsed, err := UptimeFeedsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &UptimeFeeds{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *UptimeFeeds) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address pulse) returns()
func (uptimeFeeds *UptimeFeeds) PackConstructor(pulse common.Address) []byte {
	enc, err := uptimeFeeds.abi.Pack("", pulse)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackPULSE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ff400dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeeds *UptimeFeeds) PackPULSE() []byte {
	enc, err := uptimeFeeds.abi.Pack("PULSE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPULSE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ff400dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeeds *UptimeFeeds) TryPackPULSE() ([]byte, error) {
	return uptimeFeeds.abi.Pack("PULSE")
}

// UnpackPULSE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1ff400dc.
//
// Solidity: function PULSE() view returns(address)
func (uptimeFeeds *UptimeFeeds) UnpackPULSE(data []byte) (common.Address, error) {
	out, err := uptimeFeeds.abi.Unpack("PULSE", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x780900dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function create(uint256 agentId) returns(address feed)
func (uptimeFeeds *UptimeFeeds) PackCreate(agentId *big.Int) []byte {
	enc, err := uptimeFeeds.abi.Pack("create", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x780900dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function create(uint256 agentId) returns(address feed)
func (uptimeFeeds *UptimeFeeds) TryPackCreate(agentId *big.Int) ([]byte, error) {
	return uptimeFeeds.abi.Pack("create", agentId)
}

// UnpackCreate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x780900dc.
//
// Solidity: function create(uint256 agentId) returns(address feed)
func (uptimeFeeds *UptimeFeeds) UnpackCreate(data []byte) (common.Address, error) {
	out, err := uptimeFeeds.abi.Unpack("create", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackFeedOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x869601a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function feedOf(uint256 agentId) view returns(address)
func (uptimeFeeds *UptimeFeeds) PackFeedOf(agentId *big.Int) []byte {
	enc, err := uptimeFeeds.abi.Pack("feedOf", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFeedOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x869601a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function feedOf(uint256 agentId) view returns(address)
func (uptimeFeeds *UptimeFeeds) TryPackFeedOf(agentId *big.Int) ([]byte, error) {
	return uptimeFeeds.abi.Pack("feedOf", agentId)
}

// UnpackFeedOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x869601a7.
//
// Solidity: function feedOf(uint256 agentId) view returns(address)
func (uptimeFeeds *UptimeFeeds) UnpackFeedOf(data []byte) (common.Address, error) {
	out, err := uptimeFeeds.abi.Unpack("feedOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// UptimeFeedsFeedCreated represents a FeedCreated event raised by the UptimeFeeds contract.
type UptimeFeedsFeedCreated struct {
	AgentId *big.Int
	Feed    common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const UptimeFeedsFeedCreatedEventName = "FeedCreated"

// ContractEventName returns the user-defined event name.
func (UptimeFeedsFeedCreated) ContractEventName() string {
	return UptimeFeedsFeedCreatedEventName
}

// UnpackFeedCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event FeedCreated(uint256 indexed agentId, address feed)
func (uptimeFeeds *UptimeFeeds) UnpackFeedCreatedEvent(log *types.Log) (*UptimeFeedsFeedCreated, error) {
	event := "FeedCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != uptimeFeeds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(UptimeFeedsFeedCreated)
	if len(log.Data) > 0 {
		if err := uptimeFeeds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range uptimeFeeds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}
