package fivefold.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a public type before and after a change, and then a part of the line that must be reported. */
class ComparisonTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { public class B {} }           | class A { class B {} }                     | A$B: public class
            class A { public static class B {} }    | class A { public class B {} }              | static class
            class A {}                              | final class A {}                           | A: public class
            class A {}                              | abstract class A {}                        | A: public class
            class A {}                              | interface A {}                             | A: public class
            class A {}                              | class A { public A(int i) {} }             | new()
            class A implements Serializable {}      | class A {}                                 | Serializable
            class A extends Error {}                | class A extends Exception {}               | is a java.lang.Error
            class A<T> {}                           | class A<T extends Number> {}               | <T extends
            interface A {}                          | sealed interface A { enum B implements A {} } | public interface
            interface A {}                          | @ProviderType interface A {}               | public interface
            enum A { X, Y }                         | enum A { X }                               | A Y
            record A(int x) {}                      | record A(int x, int y) {}                  | new(int)
            record A(int x) {}                      | record A(int y) {}                         | x()
            class A { public int x; }               | class A { public final int x = 0; }        | int x
            interface A { int X = 1; }              | interface A { int X = 2; }                 | X = 1
            class A { protected void m() {} }       | class A {}                                 | m()
            class A { public void m() {} }          | class A { protected void m() {} }          | public void m()
            class A { public void m() {} }          | class A { public static void m() {} }      | m()
            class A { public void m() {} }          | class A { public final void m() {} }       | m()
            class A { public void m(int i) {} }     | class A { public void m(long i) {} }       | m(int)
            class A { public void m(int... i) {} }  | class A { public void m(int[] i) {} }      | m(int...)
            interface A { List<String> m(); }       | interface A { List<Long> m(); }            | String> m()
            interface A { <T> T m(); }              | interface A { <T extends Number> T m(); }  | Object> T m()
            interface A { void m(); }               | interface A { void m() throws Exception; } | m()
            interface A { void m() throws Exception; } | interface A { void m(); }               | throws
            interface A { default void m() {} }     | interface A { void m(); }                  | public void m()
            interface A {}                          | interface A { void m(); }                  | abstract void m()
            interface A {}                          | interface A extends Runnable {}            | abstract void run()
            abstract class A {}                     | abstract class A { protected abstract void m(); } | m()
            abstract class A {}                     | abstract class A extends Reader {}         | close()
            """)
    void aBreakIsNamed(String before, String after, String named) throws Exception {
        assertThat(compare(before, after).breaks()).anyMatch(line -> line.contains(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A {}                   | class A { public void m() {} }                                | m()
            class A {}                   | class A implements Serializable {}                            | Serializable
            enum A { X }                 | enum A { X, Y {} }                                            | A Y
            record A(int x) {}           | record A(int x, int y) { public A(int x) { this(x, 0); } }    | y()
            interface A {}               | interface A { default void m() {} }                           | m()
            interface A {}               | interface A { static void m() {} }                            | m()
            interface A {}               | interface A { int X = 1; }                                    | X = 1
            interface A {}               | interface A { interface B { void m(); } }                     | m()
            @ProviderType interface A {} | @ProviderType interface A { void m(); }                       | m()
            sealed interface A { enum B implements A {} } \
                | sealed interface A { void m(); enum B implements A { X; public void m() {} } }         | m()
            """)
    void anAdditionIsNoBreak(String before, String after, String named) throws Exception {
        Comparison comparison = compare(before, after);

        assertThat(comparison.breaks()).isEmpty();
        assertThat(comparison.additions()).anyMatch(line -> line.contains(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { int x; void m() {} class B {} } | class A { private void n() {} }
            class A { public void m(int i) {} }       | class A { public synchronized void m(int j) throws Error {} }
            class A {}                                | class A { public String toString() { return null; } }
            interface A { void m(); void n(); }       | interface A { void n(); void m(); }
            """)
    void whatNoPlugInCanRelyOnIsIgnored(String before, String after) throws Exception {
        Comparison comparison = compare(before, after);

        assertThat(comparison.breaks()).isEmpty();
        assertThat(comparison.additions()).isEmpty();
    }

    private Comparison compare(String before, String after) throws Exception {
        return Comparison.of(Fixture.lines(scratch, "public " + before), Fixture.lines(scratch, "public " + after));
    }
}
