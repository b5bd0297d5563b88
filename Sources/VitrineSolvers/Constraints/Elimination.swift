/// A list of constraints without the variables that its required equations fix.
///
/// In a column of views each position depends on every length above it, and each width on the column's, and a tableau
/// that spelled that out would take cubic time. Here each such variable is left as a step from a few others, and worked
/// out at the end.
struct Elimination {
    /// An equation eliminates a length only if it has no more terms than this.
    private static let stepTermCount: Int = 4

    private(set) var remaining: [ConstraintSystem.Entry] = []
    /// For each variable that was eliminated, what it equals: a length in earlier lengths, and a position in lengths
    /// and earlier positions.
    private var steps: [LinearExpression?]
    private var isPosition: [Bool]

    init(_ constraints: [LinearConstraint], variableCount: Int) {
        steps = Array(repeating: nil, count: variableCount)
        isPosition = Array(repeating: false, count: variableCount)
        for constraint in constraints where constraint.isDefaultPosition {
            if let last = constraint.expression.terms.last { isPosition[last.variable] = true }
        }
        var others: [Int] = []
        for (place, constraint) in constraints.enumerated() {
            let isEquation = constraint.isRequired && constraint.relation == .equal
            if !isEquation || !takeStep(from: constraint.expression) { others.append(place) }
        }
        // A requirement on each of many equal lengths is now the same requirement many times over,
        // so repeats are dropped.
        var required: Set<LinearConstraint> = []
        remaining = others.filter { !isSuperseded(constraints[$0]) }.compactMap { place in
            var constraint = constraints[place]
            constraint.expression = expanded(constraint.expression)
            return constraint.isRequired && !required.insert(constraint).inserted ? nil : (place, constraint)
        }
    }

    /// Fills in the eliminated variables, given the values of the others.
    func complete(_ values: inout [Double]) {
        for variable in values.indices.filter({ !isPosition[$0] }) + values.indices.filter({ isPosition[$0] }) {
            if let step = steps[variable] { values[variable] = step.value(given: values) }
        }
    }

    /// Solves an equation for its last position that has no step yet, or else for a length. Returns whether it did.
    private mutating func takeStep(from equation: LinearExpression) -> Bool {
        var zero = replacingPositions(in: equation) { $0.terms.last }
        if let last = zero.terms.last(where: { isPosition[$0.variable] }) {
            // A long step would be copied into every constraint that has the position.
            guard zero.isLocal else { return false }
            steps[last.variable] = zero.solved(for: last.variable)
            return true
        }
        zero = replacingLengths(in: zero)
        guard zero.terms.count <= Self.stepTermCount, let last = zero.terms.last else { return false }
        steps[last.variable] = zero.solved(for: last.variable)
        return true
    }

    private func expanded(_ expression: LinearExpression) -> LinearExpression {
        replacingLengths(in: replacingPositions(in: expression) { $0.terms.last { steps[$0.variable] != nil } })
    }

    /// Going from the last position backwards lets the steps that two neighbours share cancel before they are taken.
    ///
    /// - Parameter next: Picks the position to replace among those that are left. One that has no step is the end.
    private func replacingPositions(
        in expression: LinearExpression, next: (LinearExpression) -> LinearExpression.Term?
    ) -> LinearExpression {
        guard expression.terms.contains(where: { isPosition[$0.variable] }) else { return expression }
        // The lengths of a whole column may be met on the way, so they are only summed at the end.
        var lengths: [LinearExpression.Term] = []
        var positions = expression.keeping(isPosition, movingOthersTo: &lengths)
        while let last = next(positions), let step = steps[last.variable] {
            positions = positions.adding(step, times: last.coefficient, without: last.variable)
                .keeping(isPosition, movingOthersTo: &lengths)
        }
        return positions + LinearExpression(sumOf: lengths)
    }

    private func replacingLengths(in expression: LinearExpression) -> LinearExpression {
        var result = expression
        while result.terms.contains(where: { steps[$0.variable] != nil }) { result = result.substituting { steps[$0] } }
        return result
    }

    private func isSuperseded(_ constraint: LinearConstraint) -> Bool {
        constraint.isDefaultPosition && constraint.expression.terms.last.flatMap { steps[$0.variable] } != nil
    }
}
