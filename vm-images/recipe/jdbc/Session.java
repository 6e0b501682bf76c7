import java.nio.file.Path;
import java.sql.SQLFeatureNotSupportedException;
import java.util.List;

/** One client's connection to an engine. The message of an SQLException reaches the user as the engine's own words. */
interface Session {
    interface Opener {
        Session open(String url) throws Exception;
    }

    String version() throws Exception;

    /** Starts a statement, and returns each column's name and then its type. Without a result there are none. */
    List<String> execute(String text) throws Exception;

    /** The next row of the result, as values that Cells can spell, or null at its end. */
    Object[] next() throws Exception;

    /** Drops what is left of the last statement, if anything is. */
    void finish() throws Exception;

    /** Called on another thread. If it is not supported, the session's thread is interrupted. */
    void cancel() throws Exception;

    void close() throws Exception;

    /** Runs an INSERT with a parameter for each column, for each row of a dataset's file. */
    default void insert(String text, Path file, List<String> types) throws Exception {
        throw new SQLFeatureNotSupportedException("This engine has no statements with parameters.");
    }
}
