from lineup_agent.redis import RedisAdapter


class Engine(RedisAdapter):
    program = "redis-server"
