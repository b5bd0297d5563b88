import VitrineGeometry

/// A constant plus a sum of multiples of variables.
package struct LinearExpression: Hashable, Sendable {
    package struct Term: Hashable, Sendable {
        package let variable: Int
        package var coefficient: Double
    }

    /// A coefficient that is smaller than this is a rounding error, and counts as zero.
    static let negligible: Double = 1e-9

    package var constant: Double
    /// The terms, in the order of their variables.
    package private(set) var terms: [Term] = []

    package init(_ constant: Double = 0) { self.constant = constant }

    package init(variable: Int, coefficient: Double = 1) {
        constant = 0
        terms = [Term(variable: variable, coefficient: coefficient)]
    }

    /// The terms may be in any order, and a variable may be in several.
    init(sumOf unordered: [Term]) {
        constant = 0
        for term in unordered.sorted(by: { $0.variable < $1.variable }) {
            if terms.last?.variable == term.variable {
                terms[terms.count - 1].coefficient += term.coefficient
            } else {
                terms.append(term)
            }
        }
        terms.removeAll { abs($0.coefficient) <= Self.negligible }
    }

    /// Whether it has no more terms than a few neighbouring views give.
    var isLocal: Bool { terms.count <= 16 }

    package static func + (lhs: Self, rhs: Self) -> Self { lhs.adding(rhs, times: 1) }
    package static func - (lhs: Self, rhs: Self) -> Self { lhs.adding(rhs, times: -1) }
    package static func * (lhs: Self, factor: Double) -> Self { factor == 1 ? lhs : Self().adding(lhs, times: factor) }

    package static func + (lhs: Self, amount: Double) -> Self {
        var sum = lhs
        sum.constant += amount
        return sum
    }

    package static func - (lhs: Self, amount: Double) -> Self { lhs + -amount }

    /// - Complexity: O(log terms)
    subscript(variable: Int) -> Double {
        let index = terms.partitioningIndex { $0.variable >= variable }
        return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
    }

    func value(given values: [Double]) -> Double {
        terms.reduce(constant) { $0 + $1.coefficient * values[$1.variable] }
    }

    /// This expression plus a multiple of another, without the variable `dropped`.
    func adding(_ other: Self, times factor: Double, without dropped: Int = -1) -> Self {
        if other.terms.isEmpty, dropped < 0 { return self + other.constant * factor }
        var sum = Self(constant + other.constant * factor)
        sum.terms.reserveCapacity(terms.count + other.terms.count)
        var own = 0
        var theirs = 0
        while own < terms.count || theirs < other.terms.count {
            let variable = min(
                own < terms.count ? terms[own].variable : .max,
                theirs < other.terms.count ? other.terms[theirs].variable : .max)
            var coefficient = 0.0
            if own < terms.count, terms[own].variable == variable {
                coefficient = terms[own].coefficient
                own = own + 1
            }
            if theirs < other.terms.count, other.terms[theirs].variable == variable {
                coefficient = coefficient + other.terms[theirs].coefficient * factor
                theirs = theirs + 1
            }
            if variable != dropped, abs(coefficient) > Self.negligible {
                sum.terms.append(Term(variable: variable, coefficient: coefficient))
            }
        }
        return sum
    }

    /// The constant, and the terms whose variables are wanted.
    func keeping(_ isWanted: [Bool], movingOthersTo others: inout [Term]) -> Self {
        var kept = self
        others += terms.lazy.filter { !isWanted[$0.variable] }
        kept.terms.removeAll { !isWanted[$0.variable] }
        return kept
    }

    /// What `variable` must be for this expression to be zero.
    func solved(for variable: Int) -> Self { Self().adding(self, times: -1 / self[variable], without: variable) }

    /// Replaces each variable for which `replacement` gives an expression. Nothing is replaced within those.
    func substituting(_ replacement: (Int) -> Self?) -> Self {
        // Halving keeps a long sum from being copied once for each of its terms.
        func sum(_ terms: ArraySlice<Term>) -> Self {
            guard terms.count > 1 else {
                return terms.first.map { (replacement($0.variable) ?? Self(variable: $0.variable)) * $0.coefficient }
                    ?? Self()
            }
            return sum(terms.prefix(terms.count / 2)) + sum(terms.dropFirst(terms.count / 2))
        }
        return sum(terms[...]) + constant
    }
}

/// Says that an expression is at most, exactly or at least zero.
package struct LinearConstraint: Hashable, Sendable {
    package enum Relation: Sendable {
        case atMost, equal, atLeast
    }

    package static let required: Double = 1000

    package var expression: LinearExpression
    package let relation: Relation
    /// The priority. The solver accepts any error at a lower priority to lessen one at a higher
    /// priority.
    package let priority: Double
    /// Whether the constraint's last variable is a position, which it places only if no other
    /// constraint does.
    package let isDefaultPosition: Bool

    package init(
        _ expression: LinearExpression, _ relation: Relation, priority: Double = required,
        isDefaultPosition: Bool = false
    ) {
        self.expression = expression
        self.relation = relation
        self.priority = priority
        self.isDefaultPosition = isDefaultPosition
    }

    package var isRequired: Bool { priority >= Self.required }

    /// Whether the two differ at most in their constants.
    func hasShape(of other: LinearConstraint) -> Bool {
        relation == other.relation && priority == other.priority && expression.terms == other.expression.terms
    }
}
