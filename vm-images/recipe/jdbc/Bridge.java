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
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Bridge PORT: serves JDBC to lineup_agent/jdbc.py, with a thread and a session for each socket.
 *
 * <p>A message is a count, and that many strings, each after its length in bytes. A request starts with the name of a
 * method below. A reply starts with "ok", or with "error" and the engine's message.
 */
public final class Bridge extends Thread {
    private static final int BATCH_ROWS = 4096;
    private static final Map<String, Bridge> SESSIONS = new ConcurrentHashMap<>();

    private final Socket socket;
    private String url;
    private Connection connection;
    private volatile Statement statement;
    private ResultSet result;
    private Cells.Type[] types;
    private boolean busy; // guarded by `socket`

    private Bridge(Socket socket) {
        this.socket = socket;
    }

    public static void main(String[] arguments) throws IOException {
        try (var server = new ServerSocket(Integer.parseInt(arguments[0]), 256, InetAddress.getLoopbackAddress())) {
            while (true)
                new Bridge(server.accept()).start();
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
            if (connection != null)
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
                case "finish" -> finish();
                case "insert" -> Cells.insert(connection, request.get(1), Path.of(request.get(2)),
                                              request.subList(3, request.size()));
                case "cancel" -> SESSIONS.get(request.get(1)).cancel();
                case "close" -> close();
                default -> throw new IllegalArgumentException(request.get(0));
            }
            return reply;
        } catch (SQLException error) {
            return List.of("error", String.valueOf(error.getMessage()));
        } catch (IOException | RuntimeException | VirtualMachineError error) {
            return List.of("error", error.toString());
        } finally {
            synchronized (socket) {
                busy = false;
                Thread.interrupted();
            }
        }
    }

    /** Replies with the session's name and the engine's version. */
    private void open(String address, List<String> reply) throws SQLException {
        url = address;
        connection = DriverManager.getConnection(url);
        reply.add(getName());
        reply.add(connection.getMetaData().getDatabaseProductVersion());
    }

    /** Replies as `fetch` does, and then with each column's name and type. */
    private void execute(String text, List<String> reply) throws SQLException {
        if (connection.isClosed())
            connection = DriverManager.getConnection(url);
        finish();
        statement = connection.createStatement();
        long started = System.nanoTime();
        result = statement.execute(text) ? statement.getResultSet() : null;
        ResultSetMetaData columns = result == null ? null : result.getMetaData();
        types = new Cells.Type[columns == null ? 0 : columns.getColumnCount()];
        var header = new ArrayList<String>();
        for (int i = 0; i < types.length; i++) {
            types[i] = Cells.Type.of(columns.getColumnType(i + 1), columns.getColumnTypeName(i + 1));
            header.addAll(List.of(columns.getColumnLabel(i + 1), types[i].resultType()));
        }
        fetch(started, reply);
        reply.addAll(header);
    }

    /** Replies with the engine's nanoseconds, "more" or "end", and the next rows. Spelling them is not timed. */
    private void fetch(long started, List<String> reply) throws SQLException {
        var rows = new ArrayList<Object[]>();
        while (result != null && rows.size() < BATCH_ROWS && result.next()) {
            var row = new Object[types.length];
            for (int i = 0; i < row.length; i++)
                row[i] = types[i].read(result, i + 1);
            rows.add(row);
        }
        reply.add(Long.toString(System.nanoTime() - started));
        reply.add(rows.size() == BATCH_ROWS ? "more" : "end");
        reply.add(Cells.encode(rows));
        if (rows.size() < BATCH_ROWS)
            finish();
    }

    private void finish() throws SQLException {
        Statement open = statement;
        statement = null;
        if (open != null)
            open.close();
    }

    private void close() throws SQLException {
        if (!connection.isClosed() && !connection.getAutoCommit())
            connection.rollback();
        connection.close();
    }

    /** Called on another session's thread. */
    private void cancel() throws SQLException {
        synchronized (socket) {
            Statement running = statement;
            try {
                if (busy && running != null)
                    running.cancel();
            } catch (SQLFeatureNotSupportedException unsupported) {
                interrupt();
            }
        }
    }
}
