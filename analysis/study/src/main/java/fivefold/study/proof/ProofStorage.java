package fivefold.study.proof;

import java.util.Map;

/** Where the prover and the verifier keep their work: bytes by key. Any thread may call it. */
public interface ProofStorage {
    /** Keeps nothing. */
    ProofStorage NONE = new ProofStorage() {
        @Override
        public Map<Long, byte[]> read(Table table, long... keys) {
            return Map.of();
        }

        @Override
        public void write(Table table, Map<Long, byte[]> entries) {}
    };

    /** The two share nothing, so that the verifier never takes the prover's word. */
    enum Table {
        PROVER,
        VERIFIER
    }

    /** The storage cannot be used. The message is complete, and written for the user. */
    final class Failure extends RuntimeException {
        public Failure(String message, Throwable cause) {
            super(message, cause);
        }

        /** With the cause's own message. */
        public Failure(Exception cause) {
            this(String.valueOf(cause.getMessage()), cause);
        }
    }

    /** Those of the entries that there are. */
    Map<Long, byte[]> read(Table table, long... keys);

    /** Keeps all of the entries, or none. */
    void write(Table table, Map<Long, byte[]> entries);
}
