/** Checks what other engines claim against Fivefold's own solver and search. */
@NullMarked
package fivefold.engine.claims;

import org.jspecify.annotations.NullMarked;
