import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.basex.core.BaseXException;
import org.basex.core.Context;
import org.basex.core.cmd.CreateDB;
import org.basex.core.cmd.Open;
import org.basex.query.QueryException;
import org.basex.query.QueryProcessor;
import org.basex.query.iter.Iter;
import org.basex.query.value.Value;
import org.basex.query.value.ValueBuilder;
import org.basex.query.value.item.Item;
import sun.misc.Signal;

/** Runs queries with the database `lineup` as their context. lineup_agent/xquery.py has the protocol. */
public final class Driver {
    private static final String DATABASE = "lineup";
    private static final Context context = new Context();
    private static volatile QueryProcessor running;

    /** A query may have dropped or replaced it. */
    private static void open() throws BaseXException {
        if (context.data() == null)
            (context.soptions.dbExists(DATABASE) ? new Open(DATABASE) : new CreateDB(DATABASE)).execute(context);
    }

    private static Value first(QueryProcessor processor, long limit) throws QueryException {
        Iter items = processor.iter();
        ValueBuilder values = new ValueBuilder(processor.qc);
        for (Item item; limit-- > 0 && (item = processor.qc.next(items)) != null;)
            values.add(item);
        return values.value();
    }

    private static String answer(String text, long limit, String encoder) throws Exception {
        open();
        long started = System.nanoTime();
        try (QueryProcessor query = new QueryProcessor(text, context);
             QueryProcessor encoding = new QueryProcessor(encoder, context)) {
            running = query;
            Value items = first(query, limit);
            double seconds = (System.nanoTime() - started) / 1e9;
            running = encoding;
            return seconds + "\n" + encoding.variable("items", items).value().toJava();
        } finally {
            running = null;
        }
    }

    public static void main(String[] arguments) throws Exception {
        String encoder = Files.readString(Path.of(arguments[0]));
        Signal.handle(new Signal("INT"), signal -> {
            if (running instanceof QueryProcessor processor)
                processor.stop();
        });
        BufferedReader limits = new BufferedReader(new InputStreamReader(System.in));
        for (String limit; (limit = limits.readLine()) != null;) {
            String reply;
            try {
                reply = answer(Files.readString(Path.of(arguments[1])), Long.parseLong(limit), encoder);
            } catch (QueryException error) {
                reply = "error\n" + error.getMessage();
            } catch (Exception | StackOverflowError error) {
                reply = "error\n" + error;
            }
            Files.writeString(Path.of(arguments[2]), reply);
            System.out.print("\0end of reply\0\n");
            System.out.flush();
        }
    }
}
