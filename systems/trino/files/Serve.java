import io.trino.server.Server;

/** The library trino-main has the server, and no main class. */
public final class Serve {
    private Serve() {}

    public static void main(String[] arguments) {
        new Server().start(Server.class.getPackage().getImplementationVersion());
    }
}
