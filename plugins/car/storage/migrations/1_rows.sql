-- +goose Up
-- What routers hold in memory: agents, balances, and the messages that wait, with their leases.
CREATE TABLE car_hot (key bytea PRIMARY KEY, value bytea NOT NULL)
    WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000);

-- Messages, their outcomes and indexes, and the ledger.
CREATE TABLE car_cold (key bytea PRIMARY KEY, value bytea NOT NULL);

-- What the latest turns did to car_hot, for the other routers to follow.
CREATE TABLE car_turns (turn bigint PRIMARY KEY, keys bytea[] NOT NULL, vals bytea[] NOT NULL);
ALTER TABLE car_turns ALTER keys SET STORAGE EXTERNAL, ALTER vals SET STORAGE EXTERNAL;
INSERT INTO car_turns VALUES (1, '{}', '{}');
