-- A club is one JSON value. `version` decides which of two writers was first.
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    link TEXT NOT NULL UNIQUE,
    code TEXT NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    body TEXT NOT NULL
);

-- The members' devices, and when each last had the club's page open.
CREATE TABLE club_devices (
    player TEXT NOT NULL,
    club_id TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (player, club_id)
);
CREATE INDEX club_devices_by_club ON club_devices (club_id);

-- A club's latest and unfinished tables, in order. They are kept even when on nobody's list.
CREATE TABLE club_tables (table_id TEXT PRIMARY KEY, club_id TEXT NOT NULL, number BIGINT NOT NULL);
CREATE INDEX club_tables_by_club ON club_tables (club_id);

-- Each entrant's first try at someone's deals, which outlives the game that it was played in.
CREATE TABLE challenges (
    id TEXT NOT NULL,
    entrant TEXT NOT NULL,
    table_id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (id, entrant)
);
CREATE INDEX challenges_by_table ON challenges (table_id);

-- What is kept with a player's games: daily races, answers to puzzles, and the coach's marks.
CREATE TABLE notes (
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, name)
);

-- The coach's marks are notes now, and are made again from their games when next needed.
ALTER TABLE holdings DROP COLUMN average_loss;

-- Counts the health checks, each of which must really write.
CREATE TABLE health (checks BIGINT NOT NULL);
INSERT INTO health VALUES (0);
