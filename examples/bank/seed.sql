CREATE TABLE accounts (
    id serial PRIMARY KEY,
    owner text NOT NULL,
    balance numeric(12, 2) NOT NULL CHECK (balance >= 0),
    opened_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE transfers (
    reference text PRIMARY KEY,
    payer int NOT NULL REFERENCES accounts,
    payee int NOT NULL REFERENCES accounts,
    amount numeric(12, 2) NOT NULL CHECK (amount > 0),
    memo text NOT NULL,
    made_at timestamptz NOT NULL DEFAULT now()
);

INSERT INTO accounts (owner, balance, opened_at)
SELECT 'Customer ' || n, n * 37 % 1000 + 100, timestamptz '2020-01-01 09:00Z' + n * interval '5 hours'
FROM generate_series(1, 5000) AS n;

INSERT INTO transfers VALUES ('00c0ffee00c0ffee', 1, 2, 12.50, 'Rent', '2024-03-01 08:00Z');
