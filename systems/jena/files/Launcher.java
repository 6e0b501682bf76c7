import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.Jena;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.engine.Plan;
import org.apache.jena.sparql.engine.QueryEngineFactory;
import org.apache.jena.sparql.engine.QueryEngineRegistry;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.solver.QueryEngineTDB;

/** Fuseki with one TDB2 database. Fuseki has no way to stop a query, so this adds POST /control, which stops all. */
public final class Launcher {
    private static final Set<AtomicBoolean> signals =
        Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Leaves every query to TDB2's own engine, and notes the signal that cancels it. */
    private record Watching(QueryEngineFactory engine) implements QueryEngineFactory {
        public boolean accept(Query query, DatasetGraph data, Context context) {
            return engine.accept(query, data, context);
        }

        public boolean accept(Op op, DatasetGraph data, Context context) {
            return engine.accept(op, data, context);
        }

        public Plan create(Query query, DatasetGraph data, Binding start, Context context) {
            signals.add(Context.getOrSetCancelSignal(context));
            return engine.create(query, data, start, context);
        }

        public Plan create(Op op, DatasetGraph data, Binding start, Context context) {
            signals.add(Context.getOrSetCancelSignal(context));
            return engine.create(op, data, start, context);
        }
    }

    private static final class Control extends HttpServlet {
        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            response.getWriter().print(Jena.VERSION);
        }

        @Override
        protected void doPost(HttpServletRequest request, HttpServletResponse response) {
            signals.forEach(signal -> signal.set(true));
        }
    }

    /** The arguments are the port and the database's folder. */
    public static void main(String[] arguments) {
        JenaSystem.init();
        QueryEngineRegistry.addFactory(new Watching(QueryEngineTDB.getFactory()));
        FusekiServer.create()
            .loopback(true)
            .port(Integer.parseInt(arguments[0]))
            .add("/lineup", DatabaseMgr.connectDatasetGraph(arguments[1]))
            .addServlet("/control", new Control())
            .start()
            .join();
    }
}
