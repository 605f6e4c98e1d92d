/** What the prover shares with files and pictures, which need no search. */
@NullMarked
package fivefold.study.proof;

import org.jspecify.annotations.NullMarked;
