import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Bridge PORT: serves JDBC, or another kind of Session, to lineup_agent/jdbc.py, with a thread for each socket.
 *
 * <p>A message is a count, and that many strings, each after its length in bytes. A request starts with the name of a
 * method below. A reply starts with "ok", or with "error" and the engine's message.
 */
public final class Bridge extends Thread {
    private static final int BATCH_ROWS = 4096;
    private static final Map<String, Bridge> SESSIONS = new ConcurrentHashMap<>();

    private final Socket socket;
    private final Session.Opener opener;
    private Session session;
    private boolean busy; // guarded by `socket`

    private Bridge(Socket socket, Session.Opener opener) {
        this.socket = socket;
        this.opener = opener;
    }

    public static void main(String[] arguments) throws IOException {
        serve(arguments[0], JdbcSession::new);
    }

    /** For the main class of a system that starts its engine first, or has sessions of its own. */
    static void serve(String port, Session.Opener opener) throws IOException {
        try (var server = new ServerSocket(Integer.parseInt(port), 256, InetAddress.getLoopbackAddress())) {
            while (true)
                new Bridge(server.accept(), opener).start();
        }
    }

    @Override
    public void run() {
        SESSIONS.put(getName(), this);
        try (socket) {
            socket.setTcpNoDelay(true);
            var in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            var out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            while (true) {
                var request = new String[in.readInt()];
                for (int i = 0; i < request.length; i++)
                    request[i] = new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
                List<String> reply = answer(List.of(request));
                out.writeInt(reply.size());
                for (String part : reply) {
                    byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
                    out.writeInt(bytes.length);
                    out.write(bytes);
                }
                out.flush();
            }
        } catch (IOException hungUp) {
            if (session != null)
                answer(List.of("close"));
        } finally {
            SESSIONS.remove(getName());
        }
    }

    private List<String> answer(List<String> request) {
        var reply = new ArrayList<>(List.of("ok"));
        synchronized (socket) {
            busy = true;
        }
        try {
            switch (request.get(0)) {
                case "open" -> open(request.get(1), reply);
                case "execute" -> execute(request.get(1), reply);
                case "fetch" -> fetch(System.nanoTime(), reply);
                case "finish" -> session.finish();
                case "insert" -> session.insert(request.get(1), Path.of(request.get(2)), request.subList(3, request.size()));
                case "cancel" -> SESSIONS.get(request.get(1)).cancel();
                case "close" -> session.close();
                default -> throw new IllegalArgumentException(request.get(0));
            }
            return reply;
        } catch (SQLException error) {
            return List.of("error", String.valueOf(error.getMessage()));
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError error) {
            return List.of("error", error.toString());
        } finally {
            synchronized (socket) {
                busy = false;
                Thread.interrupted();
            }
        }
    }

    /** Replies with the session's name and the engine's version. */
    private void open(String url, List<String> reply) throws Exception {
        session = opener.open(url);
        reply.add(getName());
        reply.add(session.version());
    }

    /** Replies as `fetch` does, and then with each column's name and type. */
    private void execute(String text, List<String> reply) throws Exception {
        session.finish();
        long started = System.nanoTime();
        List<String> header = session.execute(text);
        fetch(started, reply);
        reply.addAll(header);
    }

    /** Replies with the engine's nanoseconds, "more" or "end", and the next rows. Spelling them is not timed. */
    private void fetch(long started, List<String> reply) throws Exception {
        var rows = new ArrayList<Object[]>();
        for (Object[] row; rows.size() < BATCH_ROWS && (row = session.next()) != null;)
            rows.add(row);
        reply.add(Long.toString(System.nanoTime() - started));
        reply.add(rows.size() == BATCH_ROWS ? "more" : "end");
        reply.add(Cells.encode(rows));
        if (rows.size() < BATCH_ROWS)
            session.finish();
    }

    /** Called on another session's thread. */
    private void cancel() throws Exception {
        synchronized (socket) {
            try {
                if (busy)
                    session.cancel();
            } catch (SQLFeatureNotSupportedException unsupported) {
                interrupt();
            }
        }
    }
}
