import VitrineGeometry

/// A simplex tableau with one objective for each priority. Each basic variable is given by the non-basic ones, which are zero.
///
/// A pivot costs only as much as the rows that it changes, so views that have nothing to do with each other stay cheap.
struct Tableau {
    enum Kind {
        /// A variable of the caller's, which may take any value.
        case external
        /// A slack, an error or an artificial variable: never negative.
        case restricted
        /// Marks a required equation, and is always zero.
        case dummy
    }

    static let tolerance: Double = 1e-7
    /// Bland's rule cannot cycle in exact arithmetic. This limit ends any cycle that rounding starts.
    private static let pivotLimit: Int = 100_000

    private(set) var kinds: [Kind] = []
    /// For each variable, the basic ones whose rows have it as a term.
    private(set) var users: [RowSet] = []
    /// For each variable, what it equals if it is basic.
    private var rows: [LinearExpression?] = []
    private var objectives: Objectives = Objectives()

    init(externalCount: Int) {
        for _ in 0..<externalCount { _ = makeVariable(.external) }
    }

    mutating func makeVariable(_ kind: Kind) -> Int {
        kinds.append(kind)
        users.append(RowSet())
        rows.append(nil)
        return kinds.count - 1
    }

    func isBasic(_ variable: Int) -> Bool { rows[variable] != nil }
    func value(of variable: Int) -> Double { rows[variable]?.constant ?? 0 }

    /// The highest priority at which a variable has a cost. A basic variable has none.
    func priority(of variable: Int) -> Double { objectives.highestPriority(of: variable) }

    /// The same expression in non-basic variables alone.
    func reduced(_ expression: LinearExpression) -> LinearExpression {
        expression.substituting { rows[$0] }
    }

    /// For an equation that holds already, the costless variable that the fewest rows have. It can become basic and stay zero.
    ///
    /// Left to the simplex method, a length that many others are to equal would move instead, and all their rows with it.
    func follower(in zero: LinearExpression, before limit: Int) -> LinearExpression.Term? {
        guard abs(zero.constant) <= LinearExpression.negligible else { return nil }
        let costless = zero.terms.lazy.filter {
            $0.variable < limit && kinds[$0.variable] == .restricted && priority(of: $0.variable) == -.infinity
        }
        return costless.min { users[$0.variable].count < users[$1.variable].count }
    }

    mutating func addToObjectives(_ variable: Int, cost: ErrorCost, times factor: Double) {
        let error = rows[variable] ?? LinearExpression(variable: variable)
        objectives.add(error, times: factor, priority: cost.priority)
        objectives.add(error, times: factor * cost.tieWeight, priority: cost.tiePriority)
    }

    /// Makes `variable` basic, given an expression that is zero and has it as a term.
    mutating func enter(_ variable: Int, by zero: LinearExpression) {
        let expression = zero.solved(for: variable)
        substitute(variable, with: expression)
        rows[variable] = expression
        for term in expression.terms { users[term.variable].set(variable, isMember: true) }
    }

    /// Takes a basic variable's row away, and returns it as an expression that is zero.
    @discardableResult mutating func takeRow(of variable: Int) -> LinearExpression {
        guard let row = rows[variable].take() else { return LinearExpression() }
        for term in row.terms { users[term.variable].set(variable, isMember: false) }
        return row - LinearExpression(variable: variable)
    }

    mutating func substitute(_ variable: Int, with expression: LinearExpression) {
        for basic in users[variable].inOrder {
            guard let old = rows[basic] else { continue }
            let new = old.adding(expression, times: old[variable], without: variable)
            rows[basic] = new
            for term in expression.terms { users[term.variable].set(basic, isMember: new[term.variable] != 0) }
        }
        users[variable] = RowSet()
        objectives.substitute(variable, with: expression)
    }

    /// Redefines a variable to be `amount` less than it was. That keeps the tableau optimal, but perhaps not feasible.
    mutating func shift(_ variable: Int, by amount: Double) {
        rows[variable]?.constant -= amount
        for basic in users[variable].inOrder {
            let change = (rows[basic]?[variable] ?? 0) * amount
            rows[basic]?.constant += change
        }
    }

    /// The restricted basic variable that reaches zero first as `variable` moves in `direction`, which is 1 or −1.
    func limitingVariable(for variable: Int, direction: Double = 1) -> Int? {
        var best: (ratio: Double, basic: Int)?
        for basic in users[variable].inOrder.reversed() where kinds[basic] == .restricted {
            let fall = -direction * (rows[basic]?[variable] ?? 0)
            guard fall > 0, case let ratio = value(of: basic) / fall else { continue }
            // Equal lengths differ by rounding, and must still count as a tie.
            if ratio + LinearExpression.negligible < best?.ratio ?? .infinity { best = (ratio, basic) }
        }
        return best?.basic
    }

    /// The primal simplex method: lowers the objectives in turn. With `only`, it lowers just that basic variable.
    ///
    /// Bland's rule needs some fixed order for ties. The newest variable goes first, since the fewest rows have it.
    mutating func minimize(only target: Int? = nil) {
        for _ in 0..<Self.pivotLimit {
            let entering = if let target { variable(lowering: target) } else { objectives.lastImproving(among: kinds) }
            guard let entering, let leaving = limitingVariable(for: entering) else { return }
            enter(entering, by: takeRow(of: leaving))
        }
    }

    /// The dual simplex method. Returns false if the constraints cannot all hold.
    mutating func restoreFeasibility() -> Bool {
        var start = 0
        for _ in 0..<Self.pivotLimit {
            guard let leaving = (start..<kinds.count).first(where: isInfeasible) else { return true }
            guard kinds[leaving] == .restricted,
                let entering = rows[leaving]?.terms.filter({ $0.coefficient > 0 && kinds[$0.variable] == .restricted })
                    .min(by: objectives.isCheaper)?.variable
            else { return false }
            let changed = users[entering].inOrder
            enter(entering, by: takeRow(of: leaving))
            start = min(leaving, changed.first(where: isInfeasible) ?? leaving)
        }
        return false
    }

    /// A long row's cheapest variable is taken, since a poor choice there would be put right one pivot at a time.
    private func variable(lowering target: Int) -> Int? {
        guard let row = rows[target] else { return nil }
        let lowering = row.terms.lazy.filter { $0.coefficient < 0 && kinds[$0.variable] == .restricted }
        // The coefficients are negative, which reverses the order of their costs.
        return (row.isLocal ? lowering.last : lowering.reversed().min { objectives.isCheaper($1, than: $0) })?.variable
    }

    private func isInfeasible(_ variable: Int) -> Bool {
        switch kinds[variable] {
        case .external: false
        case .restricted: value(of: variable) < -Self.tolerance
        case .dummy: abs(value(of: variable)) > Self.tolerance
        }
    }
}
