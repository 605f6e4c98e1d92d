/** The network in floating point, and how it learns from labelled positions. */
@NullMarked
package fivefold.training.learning;

import org.jspecify.annotations.NullMarked;
