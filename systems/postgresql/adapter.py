from lineup_agent.postgres import PostgresAdapter


class Engine(PostgresAdapter):
    pass
