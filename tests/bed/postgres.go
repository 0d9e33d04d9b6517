package bed

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Postgres is a server of the test's own, with its default settings.
type Postgres struct {
	t            testing.TB
	dir, address string
	server       *exec.Cmd
}

// NewPostgres needs initdb and postgres on the path.
func NewPostgres(t testing.TB) *Postgres {
	// Not under the test's own directory, which the server's account could not enter.
	p := &Postgres{t: t, dir: Must(os.MkdirTemp("", "postgres"))(t), address: FreeAddress(t)}
	t.Cleanup(func() {
		p.Crash()
		_ = os.RemoveAll(p.dir) // it is temporary
	})
	if os.Geteuid() == 0 {
		Must(0, os.Chown(p.dir, nobody, nobody))(t)
	}
	if output, err := p.command("initdb", "--auth=trust", "--username=test", "--no-sync").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v: %s; .ci/run shows how to install it", err, output)
	}
	p.Start()
	return p
}

const nobody = 65534

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, append([]string{"-D", filepath.Join(p.dir, "data")}, args...)...)
	if cmd.Dir = p.dir; os.Geteuid() == 0 { // it refuses to run as root
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

// Start returns once the server takes connections.
func (p *Postgres) Start() {
	host, port, _ := net.SplitHostPort(p.address)
	p.server = p.command("postgres", "-h", host, "-p", port, "-k", "")
	Must(0, p.server.Start())(p.t)
	Eventually(p.t, "PostgreSQL", func() bool { return p.Exec(p.url("postgres"), "SELECT") == nil })
}

// Crash ends the server with no checkpoint, so that it must recover from its log.
func (p *Postgres) Crash() {
	if p.server != nil {
		_ = p.server.Process.Signal(syscall.SIGQUIT) // it may have ended
		_ = p.server.Wait()
		p.server = nil
	}
}

func (p *Postgres) url(database string) string {
	return fmt.Sprintf("postgres://test@%s/%s?sslmode=disable", p.address, database)
}

// Exec runs SQL in the database at a URL.
func (p *Postgres) Exec(url, sql string) error {
	conn, err := pgx.Connect(p.t.Context(), url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(p.t.Context()) }() // all is committed
	_, err = conn.Exec(p.t.Context(), sql)
	return err
}

// NewDatabase returns the URL of an empty one.
func (p *Postgres) NewDatabase() string {
	name := "test_" + strings.ToLower(rand.Text())
	Must(0, p.Exec(p.url("postgres"), "CREATE DATABASE "+name))(p.t)
	return p.url(name)
}
