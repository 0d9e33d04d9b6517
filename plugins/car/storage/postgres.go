package storage

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/autonome-avs/autonome/core/config"
)

//go:embed migrations
var migrations embed.FS

const (
	// keptTurns is how far a router may fall behind before it must read the whole again.
	keptTurns = 2048

	// Every query is by key, whatever the planner made of tables that were empty. A router that stalls in its turn is
	// cut off, and nothing is acknowledged before it is on disk.
	session = `SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
		SET default_transaction_isolation = 'read committed'; SET idle_in_transaction_session_timeout = '5s';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`
	getRows = `SELECT key, value FROM car_hot WHERE key = ANY($1) UNION ALL SELECT key, value FROM car_cold WHERE key = ANY($2)`
)

type postgres struct {
	readers *pgxpool.Pool
	// writer is apart from the pool, so that readers cannot keep it waiting.
	writer *pgx.Conn
	// turn is the last that we know of; zero if we need the whole.
	turn int64
}

// CheckPostgres refuses what is not a connection string, without quoting its password.
func CheckPostgres(url string) error {
	if _, err := pgxpool.ParseConfig(url); err != nil {
		return config.Invalid("postgres: is not a URL such as postgres://user@host/database")
	}
	return nil
}

// OpenPostgres joins the routers of a database, and brings its tables up to date.
func OpenPostgres(ctx context.Context, url string) (Store, error) {
	settings, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, CheckPostgres(url)
	}
	if err := migrate(ctx, settings.ConnConfig); err != nil {
		return nil, fmt.Errorf("postgres: %w", err)
	}
	settings.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, session)
		return err
	}
	readers, err := pgxpool.NewWithConfig(ctx, settings)
	return &postgres{readers: readers}, err
}

func migrate(ctx context.Context, settings *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*settings)
	defer func() { _ = db.Close() }() // all is committed
	files, _ := fs.Sub(migrations, "migrations")
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker), goose.WithTableName("car_format"))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if found > known {
		return fmt.Errorf("it has format %d and this release reads format %d; upgrade autonome", found, known)
	}
	return err
}

func split(keys []string) (hot, cold [][]byte) {
	for _, key := range keys {
		if Hot(key) {
			hot = append(hot, []byte(key))
		} else {
			cold = append(cold, []byte(key))
		}
	}
	return hot, cold
}

func (r Rows) collect(found pgx.Rows) error {
	var key, value []byte
	_, err := pgx.ForEachRow(found, []any{&key, &value}, func() error {
		r[string(key)] = value
		return nil
	})
	return err
}

func (p *postgres) Get(ctx context.Context, keys ...string) (Rows, error) {
	hot, cold := split(keys)
	found, _ := p.readers.Query(ctx, getRows, hot, cold) // the rows hold the error
	rows := make(Rows, len(keys))
	return rows, rows.collect(found)
}

func tableOf(key string) string {
	if Hot(key) {
		return "car_hot"
	}
	return "car_cold"
}

func (p *postgres) Scan(ctx context.Context, r Range) ([]Row, error) {
	low, high := r.bounds()
	query := "SELECT key, value FROM " + tableOf(low) + " WHERE key >= $1 AND key < $2 ORDER BY key" + map[bool]string{true: " DESC"}[r.Descending] + " LIMIT $3"
	found, _ := p.readers.Query(ctx, query, []byte(low), []byte(high), r.Limit) // the rows hold the error
	return pgx.CollectRows(found, func(row pgx.CollectableRow) (Row, error) {
		var key, value []byte
		err := row.Scan(&key, &value)
		return Row{string(key), value}, err
	})
}

func (p *postgres) Peek(ctx context.Context) (News, error) { return p.follow(ctx, new(pgx.Batch)) }

func (p *postgres) Begin(ctx context.Context, ask []string) (News, error) {
	batch, asked := new(pgx.Batch), Rows{}
	batch.Queue("BEGIN")
	batch.Queue("SELECT pg_advisory_xact_lock('car_turns'::regclass::bigint)")
	if hot, cold := split(ask); len(ask) > 0 {
		batch.Queue(getRows, hot, cold).Query(asked.collect)
	}
	news, err := p.follow(ctx, batch)
	news.Asked = asked
	return news, err
}

// follow adds the question for news to a batch, and sends it.
func (p *postgres) follow(ctx context.Context, batch *pgx.Batch) (news News, err error) {
	var oldest, latest int64
	var keys, values [][]byte
	news.Changes = Rows{}
	if p.turn > 0 {
		batch.Queue("SELECT turn, keys, vals FROM car_turns WHERE turn > $1 ORDER BY turn", p.turn).Query(func(found pgx.Rows) error {
			_, err := pgx.ForEachRow(found, []any{&latest, &keys, &values}, func() error {
				if oldest == 0 {
					oldest = latest
				}
				for i, key := range keys {
					news.Changes[string(key)] = values[i]
				}
				return nil
			})
			return err
		})
	}
	batch.Queue("SELECT clock_timestamp()").QueryRow(func(row pgx.Row) error { return row.Scan(&news.Now) })
	if err := p.send(ctx, batch); err != nil {
		return news, err
	}
	if news.Whole = p.turn == 0 || oldest > p.turn+1; news.Whole {
		// One statement, so that the turn and the rows are of one moment.
		var key, value []byte
		news.Changes, batch = Rows{}, new(pgx.Batch)
		batch.Queue("SELECT (SELECT max(turn) FROM car_turns), key, value FROM (SELECT) one LEFT JOIN car_hot ON true").Query(func(found pgx.Rows) error {
			_, err := pgx.ForEachRow(found, []any{&latest, &key, &value}, func() error {
				if key != nil {
					news.Changes[string(key)] = value
				}
				return nil
			})
			return err
		})
		if err := p.send(ctx, batch); err != nil {
			return news, err
		}
	}
	p.turn = max(p.turn, latest)
	return news, nil
}

func (p *postgres) Commit(ctx context.Context, rows Rows) error {
	type change struct{ keys, values, gone [][]byte }
	batch, changes := new(pgx.Batch), map[string]*change{"car_hot": {}, "car_cold": {}}
	for key, value := range rows {
		if c := changes[tableOf(key)]; value == nil {
			c.gone = append(c.gone, []byte(key))
		} else {
			c.keys, c.values = append(c.keys, []byte(key)), append(c.values, value)
		}
	}
	for table, c := range changes {
		if len(c.keys) > 0 {
			batch.Queue("INSERT INTO "+table+" SELECT * FROM unnest($1::bytea[], $2::bytea[]) ON CONFLICT (key) DO UPDATE SET value = excluded.value", c.keys, c.values)
		}
		if len(c.gone) > 0 {
			batch.Queue("DELETE FROM "+table+" WHERE key = ANY($1)", c.gone)
		}
	}
	if hot := changes["car_hot"]; len(hot.keys)+len(hot.gone) > 0 {
		p.turn++
		batch.Queue("INSERT INTO car_turns VALUES ($1, $2, $3)", p.turn, append(hot.keys, hot.gone...), append(hot.values, make([][]byte, len(hot.gone))...))
		if p.turn%64 == 0 {
			batch.Queue("DELETE FROM car_turns WHERE turn <= $1", p.turn-keptTurns)
		}
	}
	batch.Queue("COMMIT")
	return p.send(ctx, batch)
}

// send drops the connection after an error, which ends the turn.
func (p *postgres) send(ctx context.Context, batch *pgx.Batch) (err error) {
	if p.writer == nil {
		if p.writer, err = pgx.ConnectConfig(ctx, p.readers.Config().ConnConfig); err != nil {
			return err
		}
		_, err = p.writer.Exec(ctx, session)
	}
	if err == nil {
		err = p.writer.SendBatch(ctx, batch).Close()
	}
	if err != nil {
		err = errors.Join(err, p.writer.Close(ctx))
		p.writer, p.turn = nil, 0
		p.readers.Reset() // they are most likely dead too
	}
	return err
}

func (*postgres) Shared() bool { return true }

func (p *postgres) Close() error {
	if p.readers.Close(); p.writer != nil {
		return p.writer.Close(context.Background())
	}
	return nil
}
