/// A list of constraints without the positions that its required equations fix.
///
/// In a column of views each position depends on every length above it, and a tableau that spelled that out would take
/// cubic time. Here each is left as a step from an earlier one, and worked out once the lengths are known.
struct Elimination {
    /// A constraint with more terms than this spans many views.
    private static let localTermCount: Int = 16

    /// Those that span many views come last, so that the lengths in them have been settled by then.
    private(set) var remaining: [(place: Int, constraint: LinearConstraint)] = []
    /// For each position that was eliminated: what it is, in earlier positions and other variables.
    private var steps: [LinearExpression?]

    init(_ constraints: [LinearConstraint], variableCount: Int) {
        steps = Array(repeating: nil, count: variableCount)
        var isPosition = [Bool](repeating: false, count: variableCount)
        for constraint in constraints where constraint.isDefaultPosition {
            if let last = constraint.expression.terms.last { isPosition[last.variable] = true }
        }
        var others: [(place: Int, constraint: LinearConstraint)] = []
        for (place, constraint) in constraints.enumerated() {
            let isEquation = constraint.isRequired && constraint.relation == .equal
            if !isEquation || !takeStep(from: constraint.expression, isPosition: isPosition) {
                others.append((place, constraint))
            }
        }
        var wide = remaining
        for var entry in others where !isSuperseded(entry.constraint) {
            while let next = takingLastStep(of: entry.constraint.expression) { entry.constraint.expression = next }
            let isLocal = entry.constraint.expression.terms.count <= Self.localTermCount
            if isLocal { remaining.append(entry) } else { wide.append(entry) }
        }
        remaining += wide
    }

    /// Fills in the eliminated positions, given the values of the other variables.
    func complete(_ values: inout [Double]) {
        for case (let position, let step?) in steps.enumerated() { values[position] = step.value(given: values) }
    }

    /// Solves an equation for its last position that has no step yet. Returns false if it has none.
    private mutating func takeStep(from equation: LinearExpression, isPosition: [Bool]) -> Bool {
        var zero = equation
        while let last = zero.terms.last(where: { isPosition[$0.variable] }) {
            guard let step = steps[last.variable] else {
                steps[last.variable] = zero.solved(for: last.variable)
                return true
            }
            zero = zero.adding(step, times: last.coefficient, without: last.variable)
        }
        return false
    }

    /// Going from the last position backwards lets the steps that two neighbours share cancel before they are taken.
    private func takingLastStep(of expression: LinearExpression) -> LinearExpression? {
        for term in expression.terms.reversed() {
            if let step = steps[term.variable] {
                return expression.adding(step, times: term.coefficient, without: term.variable)
            }
        }
        return nil
    }

    private func isSuperseded(_ constraint: LinearConstraint) -> Bool {
        constraint.isDefaultPosition && constraint.expression.terms.last.flatMap { steps[$0.variable] } != nil
    }
}
